// judge: expect TLE
// Tries every sequence of jumps.
class Solution {
 public:
  int jump(vector<int>& nums, int i = 0) {
    int n = nums.size(), best = n;
    if (i == n - 1) return 0;
    for (int j = i + 1; j < n && j <= i + nums[i]; ++j) best = min(best, 1 + jump(nums, j));
    return best;
  }
};
