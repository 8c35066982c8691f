// judge: expect TLE
// Grows a new window from every start.
class Solution {
 public:
  int characterReplacement(string s, int k) {
    int best = 0;
    for (int start = 0; start < s.size(); ++start) {
      int counts[26] = {}, most = 0;
      for (int end = start; end < s.size(); ++end) {
        most = max(most, ++counts[s[end] - 'A']);
        if (end - start + 1 > most + k) break;
        best = max(best, end - start + 1);
      }
    }
    return best;
  }
};
