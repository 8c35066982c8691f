// judge: expect TLE
// Marks unsolved states with 0, and so remembers nothing when all houses are empty.
class Solution {
 public:
  int rob(vector<int>& nums) {
    vector<int> first(nums.size()), second(nums.size());
    const int n = nums.size();
    return max({nums[0], best(nums, 0, n - 1, first), best(nums, 1, n, second)});
  }

 private:
  int best(const vector<int>& nums, int i, int end, vector<int>& known) {
    if (i >= end) return 0;
    if (known[i] == 0)
      known[i] = max(best(nums, i + 1, end, known), nums[i] + best(nums, i + 2, end, known));
    return known[i];
  }
};
