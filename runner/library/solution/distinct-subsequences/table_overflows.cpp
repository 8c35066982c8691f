// judge: expect RE
// Counts for prefixes of t overflow even a long long, although the answer is small.
class Solution {
 public:
  int numDistinct(string s, string t) {
    vector<long long> ways(t.size() + 1);
    ways[0] = 1;
    for (char letter : s) {
      for (int j = t.size(); j > 0; --j) {
        if (t[j - 1] == letter) ways[j] += ways[j - 1];
      }
    }
    return ways.back();
  }
};
