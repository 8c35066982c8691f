// judge: expect TLE
// Copies both strings at each step, and remembers nothing.
class Solution {
 public:
  bool isMatch(string s, string p) {
    if (p.empty()) return s.empty();
    const bool fits = !s.empty() && (p[0] == s[0] || p[0] == '.');
    if (p.size() > 1 && p[1] == '*')
      return isMatch(s, p.substr(2)) || (fits && isMatch(s.substr(1), p));
    return fits && isMatch(s.substr(1), p.substr(1));
  }
};
