// judge: expect TLE
// Scans both strings for each position.
class Solution {
 public:
  bool isAnagram(string s, string t) {
    if (s.size() != t.size()) return false;
    for (char letter : s) {
      if (count(s.begin(), s.end(), letter) != count(t.begin(), t.end(), letter)) return false;
    }
    return true;
  }
};
