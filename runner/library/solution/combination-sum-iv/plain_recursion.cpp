// judge: expect TLE
// Visits every sequence.
class Solution {
 public:
  int combinationSum4(vector<int>& nums, int target) {
    if (target == 0) return 1;
    int ways = 0;
    for (const int first : nums) {
      if (first <= target) ways += combinationSum4(nums, target - first);
    }
    return ways;
  }
};
