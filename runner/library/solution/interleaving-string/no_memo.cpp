// judge: expect TLE
// Tries every way to merge the strings.
class Solution {
 public:
  bool isInterleave(string s1, string s2, string s3) {
    return s1.size() + s2.size() == s3.size() && Merges(s1, s2, s3, 0, 0);
  }

 private:
  bool Merges(const string& a, const string& b, const string& c, int i, int j) {
    if (i + j == c.size()) return true;
    return (a[i] == c[i + j] && Merges(a, b, c, i + 1, j)) ||
           (b[j] == c[i + j] && Merges(a, b, c, i, j + 1));
  }
};
