// judge: expect TLE
// Puts all values equal to the pivot on one side, so that a round may remove only one element.
class Solution {
 public:
  int findKthLargest(vector<int>& nums, int k) {
    int low = 0, high = nums.size() - 1;
    while (true) {
      int place = low;
      for (int i = low; i < high; ++i) {
        if (nums[i] >= nums[high]) swap(nums[i], nums[place++]);
      }
      swap(nums[place], nums[high]);
      if (place == k - 1) return nums[place];
      if (place < k - 1) {
        low = place + 1;
      } else {
        high = place - 1;
      }
    }
  }
};
