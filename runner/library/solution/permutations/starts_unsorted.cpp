// judge: expect WA
// Steps to the next permutation without sorting first.
class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
    vector<vector<int>> orders;
    do {
      orders.push_back(nums);
    } while (next_permutation(nums.begin(), nums.end()));
    return orders;
  }
};
