// judge: expect TLE
// Goes round the ring from each position.
class Solution {
 public:
  int maxSubarraySumCircular(vector<int>& nums) {
    int n = nums.size(), best = nums[0];
    for (int start = 0; start < n; ++start) {
      int sum = 0;
      for (int i = 0; i < n; ++i) {
        sum += nums[(start + i) % n];
        best = max(best, sum);
      }
    }
    return best;
  }
};
