// judge: expect TLE
// Compares each number with the next k.
class Solution {
 public:
  bool containsNearbyDuplicate(vector<int>& nums, int k) {
    int n = nums.size();
    for (int i = 0; i < n; ++i) {
      for (int j = i + 1; j < n && j <= i + k; ++j) {
        if (nums[i] == nums[j]) return true;
      }
    }
    return false;
  }
};
