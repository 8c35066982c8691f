// judge: expect TLE
// Scans the whole list for each changed word.
class Solution {
 public:
  int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
    map<string, int> length = {{beginWord, 1}};
    for (deque<string> queue = {beginWord}; !queue.empty(); queue.pop_front()) {
      const string word = queue.front();
      if (word == endWord) return length[word];
      for (size_t i = 0; i < word.size(); ++i) {
        string other = word;
        for (other[i] = 'a'; other[i] <= 'z'; ++other[i]) {
          if (find(wordList.begin(), wordList.end(), other) != wordList.end() &&
              length.emplace(other, length[word] + 1).second)
            queue.push_back(other);
        }
      }
    }
    return 0;
  }
};
