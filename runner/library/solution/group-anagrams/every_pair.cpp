// judge: expect TLE
// Sorts two words anew for each comparison with a group.
class Solution {
 public:
  vector<vector<string>> groupAnagrams(vector<string>& strs) {
    vector<vector<string>> groups;
    for (const string& word : strs) {
      size_t i = 0;
      while (i < groups.size() && !Anagrams(groups[i][0], word)) ++i;
      if (i == groups.size()) groups.emplace_back();
      groups[i].push_back(word);
    }
    return groups;
  }

 private:
  bool Anagrams(string a, string b) {
    sort(a.begin(), a.end());
    sort(b.begin(), b.end());
    return a == b;
  }
};
