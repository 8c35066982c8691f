// judge: expect TLE
// Tries all three steps, and remembers nothing.
class Solution {
 public:
  int minDistance(string word1, string word2) {
    return steps(word1, word2, word1.size(), word2.size());
  }

 private:
  int steps(const string& a, const string& b, int i, int j) {
    if (i == 0 || j == 0) return i + j;
    if (a[i - 1] == b[j - 1]) return steps(a, b, i - 1, j - 1);
    return 1 + min({steps(a, b, i - 1, j), steps(a, b, i, j - 1), steps(a, b, i - 1, j - 1)});
  }
};
