// judge: expect RE
// Subtracts neighbours, whose difference may not fit an int.
class Solution {
 public:
  vector<string> summaryRanges(vector<int>& nums) {
    vector<string> runs;
    for (size_t i = 0; i < nums.size(); ++i) {
      const int low = nums[i];
      while (i + 1 < nums.size() && nums[i + 1] - nums[i] == 1) ++i;
      runs.push_back(to_string(low) + (nums[i] == low ? "" : "->" + to_string(nums[i])));
    }
    return runs;
  }
};
