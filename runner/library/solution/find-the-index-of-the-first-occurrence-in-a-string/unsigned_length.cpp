// judge: expect RE
// The difference of the sizes wraps around when the needle is longer.
class Solution {
 public:
  int strStr(string haystack, string needle) {
    for (size_t i = 0; i <= haystack.size() - needle.size(); ++i) {
      if (haystack.substr(i, needle.size()) == needle) return i;
    }
    return -1;
  }
};
