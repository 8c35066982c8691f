// judge: expect TLE
// Scans all bars once for each unit of height.
class Solution {
 public:
  int trap(vector<int>& height) {
    int top = *max_element(height.begin(), height.end());
    int total = 0;
    for (int level = 1; level <= top; ++level) {
      int wall = -1;
      for (int i = 0; i < height.size(); ++i) {
        if (height[i] < level) continue;
        if (wall >= 0) total += i - wall - 1;
        wall = i;
      }
    }
    return total;
  }
};
