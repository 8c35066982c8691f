// judge: expect TLE
// Multiplies all the others anew for each position.
class Solution {
 public:
  vector<int> productExceptSelf(vector<int>& nums) {
    vector<int> products(nums.size(), 1);
    for (size_t i = 0; i < nums.size(); ++i) {
      for (size_t j = 0; j < nums.size(); ++j) {
        if (j != i) products[i] *= nums[j];
      }
    }
    return products;
  }
};
