// judge: expect TLE
// Follows every decoding to its end.
class Solution {
 public:
  int numDecodings(const string& s, size_t i = 0) {
    if (i == s.size()) return 1;
    if (s[i] == '0') return 0;
    bool pair = i + 1 < s.size() && (s[i] - '0') * 10 + s[i + 1] - '0' <= 26;
    return numDecodings(s, i + 1) + (pair ? numDecodings(s, i + 2) : 0);
  }
};
