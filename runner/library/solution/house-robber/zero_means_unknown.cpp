// judge: expect TLE
// The memo takes 0 for "not computed", so empty houses take exponential time.
class Solution {
 public:
  int rob(vector<int>& nums) { return Best(nums, 0); }

 private:
  int Best(const vector<int>& nums, size_t i) {
    if (i >= nums.size()) return 0;
    if (memo_[i] == 0) memo_[i] = max(Best(nums, i + 1), nums[i] + Best(nums, i + 2));
    return memo_[i];
  }

  int memo_[100] = {};
};
