// judge: expect TLE
// Compares every pair.
class Solution {
 public:
  bool containsDuplicate(vector<int>& nums) {
    for (size_t i = 0; i < nums.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        if (nums[i] == nums[j]) return true;
      }
    }
    return false;
  }
};
