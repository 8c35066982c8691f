// judge: expect TLE
// Moves every element k times.
class Solution {
  public void rotate(int[] nums, int k) {
    for (k %= nums.length; k > 0; k--) {
      int last = nums[nums.length - 1];
      for (int i = nums.length - 1; i > 0; i--) nums[i] = nums[i - 1];
      nums[0] = last;
    }
  }
}
