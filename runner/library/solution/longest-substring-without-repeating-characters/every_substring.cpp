// judge: expect TLE
// Builds a set for every substring.
class Solution {
 public:
  int lengthOfLongestSubstring(string s) {
    int n = s.size(), longest = 0;
    for (int i = 0; i < n; ++i) {
      for (int j = i + 1; j <= n; ++j) {
        set<char> chars(s.begin() + i, s.begin() + j);
        if (static_cast<int>(chars.size()) == j - i) longest = max(longest, j - i);
      }
    }
    return longest;
  }
};
