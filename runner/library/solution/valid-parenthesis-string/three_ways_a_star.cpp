// judge: expect TLE
// Tries all meanings of every star, and remembers nothing.
class Solution {
 public:
  bool checkValidString(string s) { return Balances(s, 0, 0); }

 private:
  bool Balances(const string& s, size_t i, int open) {
    if (open < 0) return false;
    if (i == s.size()) return open == 0;
    return (s[i] != ')' && Balances(s, i + 1, open + 1)) ||
           (s[i] != '(' && Balances(s, i + 1, open - 1)) ||
           (s[i] == '*' && Balances(s, i + 1, open));
  }
};
