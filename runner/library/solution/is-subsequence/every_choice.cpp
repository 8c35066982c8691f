// judge: expect TLE
// Tries both to use and to skip each matching letter, without a memo.
class Solution {
 public:
  bool isSubsequence(string s, string t) { return Fits(s, t, 0, 0); }

 private:
  bool Fits(const string& s, const string& t, size_t i, size_t j) {
    if (i == s.size()) return true;
    if (j == t.size()) return false;
    return (s[i] == t[j] && Fits(s, t, i + 1, j + 1)) || Fits(s, t, i, j + 1);
  }
};
