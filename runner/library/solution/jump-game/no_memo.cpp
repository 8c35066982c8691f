// judge: expect TLE
// Tries every sequence of jumps.
class Solution {
 public:
  bool canJump(vector<int>& nums, size_t from = 0) {
    if (from + 1 >= nums.size()) return true;
    for (int jump = nums[from]; jump > 0; --jump) {
      if (canJump(nums, from + jump)) return true;
    }
    return false;
  }
};
