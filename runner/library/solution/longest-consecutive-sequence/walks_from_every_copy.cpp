// judge: expect TLE
// Walks a run again for each copy of its first value.
class Solution {
 public:
  int longestConsecutive(vector<int>& nums) {
    unordered_set<int> values(nums.begin(), nums.end());
    int best = 0;
    for (int start : nums) {
      if (values.count(start - 1)) continue;
      int end = start;
      while (values.count(end)) ++end;
      best = max(best, end - start);
    }
    return best;
  }
};
