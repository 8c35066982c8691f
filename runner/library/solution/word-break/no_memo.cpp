// judge: expect TLE
// Solves the same suffix again and again.
class Solution {
 public:
  bool wordBreak(string s, vector<string>& wordDict) {
    if (s.empty()) return true;
    for (const string& word : wordDict) {
      if (s.compare(0, word.size(), word) == 0 && wordBreak(s.substr(word.size()), wordDict))
        return true;
    }
    return false;
  }
};
