// judge: expect TLE
// Copies and compares every stored word in each search.
class WordDictionary {
 public:
  void addWord(string word) { words_.push_back(word); }

  bool search(string word) {
    for (string stored : words_) {
      if (equal(word.begin(), word.end(), stored.begin(), stored.end(),
                [](char a, char b) { return a == '.' || a == b; }))
        return true;
    }
    return false;
  }

 private:
  vector<string> words_;
};
