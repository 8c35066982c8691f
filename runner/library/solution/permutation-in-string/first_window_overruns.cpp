// judge: expect WA, RE
// Fills the first window without checking that s2 is long enough.
class Solution {
 public:
  bool checkInclusion(string s1, string s2) {
    vector<int> wanted(26), window(26);
    for (size_t i = 0; i < s1.size(); ++i) {
      ++wanted[s1[i] - 'a'];
      ++window[s2[i] - 'a'];
    }
    for (size_t i = s1.size(); i < s2.size() && window != wanted; ++i) {
      ++window[s2[i] - 'a'];
      --window[s2[i - s1.size()] - 'a'];
    }
    return window == wanted;
  }
};
