// judge: expect TLE
// Recurses without remembering results.
class Solution {
 public:
  int longestCommonSubsequence(string text1, string text2) { return Longest(text1, text2); }

 private:
  int Longest(string_view a, string_view b) {
    if (a.empty() || b.empty()) return 0;
    if (a[0] == b[0]) return 1 + Longest(a.substr(1), b.substr(1));
    return max(Longest(a.substr(1), b), Longest(a, b.substr(1)));
  }
};
