// judge: expect TLE
// Solves the same ranges over and over.
class Solution {
 public:
  int maxCoins(vector<int>& nums) {
    nums.insert(nums.begin(), 1);
    nums.push_back(1);
    return Best(nums, 0, nums.size() - 1);
  }

 private:
  int Best(const vector<int>& nums, int left, int right) {
    int best = 0;
    for (int i = left + 1; i < right; ++i) {
      best = max(best,
                 Best(nums, left, i) + nums[left] * nums[i] * nums[right] + Best(nums, i, right));
    }
    return best;
  }
};
