// judge: expect TLE
// Grows a new window from every position.
class Solution {
 public:
  string minWindow(string s, string t) {
    vector<int> wanted(128);
    for (char c : t) ++wanted[c];
    int n = s.size(), start = 0, length = n + 1;
    for (int i = 0; i < n; ++i) {
      vector<int> needed = wanted;
      int missing = t.size(), j = i;
      while (j < n && missing > 0) missing -= needed[s[j++]]-- > 0;
      if (missing == 0 && j - i < length) {
        start = i;
        length = j - i;
      }
    }
    return length > n ? "" : s.substr(start, length);
  }
};
