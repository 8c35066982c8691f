// judge: expect WA, RE
// Adds one to the INT_MAX that marks a dead end.
class Solution {
 public:
  int jump(vector<int>& nums) {
    int n = nums.size();
    vector<int> jumps(n, INT_MAX);
    jumps[n - 1] = 0;
    for (int i = n - 2; i >= 0; --i) {
      for (int j = i + 1; j < n && j <= i + nums[i]; ++j) jumps[i] = min(jumps[i], jumps[j] + 1);
    }
    return jumps[0];
  }
};
