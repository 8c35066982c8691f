// judge: expect RE
// The counts for lower sums may overflow although the answer does not.
class Solution {
 public:
  int combinationSum4(vector<int>& nums, int target) {
    vector<int> ways(target + 1);
    ways[0] = 1;
    for (int total = 1; total <= target; ++total) {
      for (const int last : nums) {
        if (last <= total) ways[total] += ways[total - last];
      }
    }
    return ways[target];
  }
};
