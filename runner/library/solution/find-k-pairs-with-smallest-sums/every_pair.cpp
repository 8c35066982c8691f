// judge: expect TLE
// Offers every pair to a heap of the best k.
class Solution {
 public:
  vector<vector<int>> kSmallestPairs(vector<int>& nums1, vector<int>& nums2, int k) {
    priority_queue<tuple<int, int, int>> best;
    for (int a : nums1) {
      for (int b : nums2) {
        best.push({a + b, a, b});
        if (best.size() > k) best.pop();
      }
    }
    vector<vector<int>> pairs;
    for (; !best.empty(); best.pop()) pairs.push_back({get<1>(best.top()), get<2>(best.top())});
    return pairs;
  }
};
