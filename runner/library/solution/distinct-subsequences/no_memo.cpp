// judge: expect TLE
// Walks through every partial match.
class Solution {
 public:
  int numDistinct(string s, string t) { return Count(s, t, 0, 0); }

 private:
  int Count(const string& s, const string& t, size_t i, size_t j) {
    if (j == t.size()) return 1;
    if (s.size() - i < t.size() - j) return 0;
    return Count(s, t, i + 1, j) + (s[i] == t[j] ? Count(s, t, i + 1, j + 1) : 0);
  }
};
