// judge: expect TLE
// Tries every subset that does not exceed half of the sum.
class Solution {
 public:
  bool canPartition(vector<int>& nums) {
    int total = accumulate(nums.begin(), nums.end(), 0);
    return total % 2 == 0 && Reaches(nums, 0, total / 2);
  }

 private:
  bool Reaches(const vector<int>& nums, size_t i, int rest) {
    if (rest <= 0 || i == nums.size()) return rest == 0;
    return Reaches(nums, i + 1, rest - nums[i]) || Reaches(nums, i + 1, rest);
  }
};
