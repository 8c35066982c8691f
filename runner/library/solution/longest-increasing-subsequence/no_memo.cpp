// judge: expect TLE
// Walks through every increasing subsequence.
class Solution {
 public:
  int lengthOfLIS(vector<int>& nums) { return Longest(nums, 0, INT_MIN); }

 private:
  int Longest(const vector<int>& nums, size_t i, int last) {
    if (i == nums.size()) return 0;
    return max(Longest(nums, i + 1, last), nums[i] > last ? 1 + Longest(nums, i + 1, nums[i]) : 0);
  }
};
