// judge: expect TLE
// Sums anew from each start.
class Solution {
 public:
  int minSubArrayLen(int target, vector<int>& nums) {
    int n = nums.size(), best = n + 1;
    for (int i = 0; i < n; ++i) {
      int total = 0, j = i;
      while (j < n && total < target) total += nums[j++];
      if (total >= target) best = min(best, j - i);
    }
    return best > n ? 0 : best;
  }
};
