// judge: expect WA, RE
// Keeps the first two elements even when there is only one.
class Solution {
 public:
  int removeDuplicates(vector<int>& nums) {
    int kept = 2;
    for (int i = 2; i < nums.size(); ++i) {
      if (nums[i] != nums[kept - 2]) nums[kept++] = nums[i];
    }
    return kept;
  }
};
