// judge: expect TLE
// Multiplies out every subarray from scratch.
class Solution {
 public:
  int maxProduct(vector<int>& nums) {
    int best = nums[0];
    for (int i = 0; i < nums.size(); ++i) {
      for (int j = i; j < nums.size(); ++j) {
        int product = 1;
        for (int k = i; k <= j; ++k) product *= nums[k];
        best = max(best, product);
      }
    }
    return best;
  }
};
