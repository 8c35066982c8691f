// judge: expect TLE
// Moves every element k times.
class Solution {
 public:
  void rotate(vector<int>& nums, int k) {
    for (k %= nums.size(); k > 0; --k) {
      int carried = nums.back();
      for (int& value : nums) swap(value, carried);
    }
  }
};
