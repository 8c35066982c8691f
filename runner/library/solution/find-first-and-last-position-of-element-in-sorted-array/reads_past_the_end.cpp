// judge: expect RE, WA
// Reads the lower bound even if it is the end of the array.
class Solution {
 public:
  vector<int> searchRange(vector<int>& nums, int target) {
    int first = lower_bound(nums.begin(), nums.end(), target) - nums.begin();
    int end = upper_bound(nums.begin(), nums.end(), target) - nums.begin();
    if (nums[first] != target) return {-1, -1};
    return {first, end - 1};
  }
};
