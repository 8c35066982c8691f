// judge: expect TLE
// Walks outward from every bar until it meets a lower one.
class Solution {
 public:
  int largestRectangleArea(vector<int>& heights) {
    int n = heights.size(), best = 0;
    for (int i = 0; i < n; ++i) {
      int left = i, right = i;
      while (left >= 0 && heights[left] >= heights[i]) --left;
      while (right < n && heights[right] >= heights[i]) ++right;
      best = max(best, heights[i] * (right - left - 1));
    }
    return best;
  }
};
