// judge: expect RE
// Expects a space before the last word.
class Solution {
 public:
  int lengthOfLastWord(string s) {
    vector<char> text(s.begin(), s.end());
    int end = text.size() - 1;
    while (text[end] == ' ') --end;
    int start = end;
    while (text[start] != ' ') --start;
    return end - start;
  }
};
