// judge: expect TLE
// Counts the words anew from every index.
class Solution {
 public:
  vector<int> findSubstring(string s, vector<string>& words) {
    unordered_map<string, int> needed;
    for (const string& word : words) ++needed[word];
    const size_t width = words[0].size();
    vector<int> starts;
    for (size_t i = 0; i + width * words.size() <= s.size(); ++i) {
      unordered_map<string, int> seen;
      size_t taken = 0;
      for (; taken < words.size(); ++taken) {
        const string word = s.substr(i + taken * width, width);
        if (!needed.count(word) || ++seen[word] > needed[word]) break;
      }
      if (taken == words.size()) starts.push_back(i);
    }
    return starts;
  }
};
