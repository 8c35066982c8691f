"""C++ solutions to two of the library's problems: a usual one, and one of the largest."""

SOLUTIONS = {
    "two-sum": """struct Solution {
  vector<int> twoSum(vector<int>& nums, int target) {
    unordered_map<int, int> seen;
    for (int i = 0;; ++i) {
      if (seen.count(target - nums[i])) return {seen[target - nums[i]], i};
      seen[nums[i]] = i;
    }
  }
};
""",
    "sliding-window-maximum": """struct Solution {
  vector<int> maxSlidingWindow(vector<int>& nums, int k) {
    vector<int> maxima;
    deque<int> falling;
    for (int i = 0; i < (int)nums.size(); ++i) {
      while (!falling.empty() && nums[falling.back()] <= nums[i]) falling.pop_back();
      falling.push_back(i);
      if (falling[0] == i - k) falling.pop_front();
      if (i + 1 >= k) maxima.push_back(nums[falling[0]]);
    }
    return maxima;
  }
};
""",
}
