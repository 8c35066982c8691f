// judge: expect TLE
// Scans the whole window whenever its maximum leaves.
class Solution {
 public:
  vector<int> maxSlidingWindow(vector<int>& nums, int k) {
    vector<int> maxima;
    for (size_t i = 0; i + k <= nums.size(); ++i) {
      bool rescan = i == 0 || nums[i - 1] == maxima.back();
      maxima.push_back(rescan ? *max_element(nums.begin() + i, nums.begin() + i + k)
                              : max(maxima.back(), nums[i + k - 1]));
    }
    return maxima;
  }
};
