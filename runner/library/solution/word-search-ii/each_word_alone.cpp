// judge: expect TLE
// Searches the whole board again for each word.
class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    vector<string> found;
    for (const string& word : words) {
      bool seen = false;
      for (int r = 0; r < board.size(); ++r) {
        for (int c = 0; c < board[0].size(); ++c) seen = seen || Spells(board, word, 0, r, c);
      }
      if (seen) found.push_back(word);
    }
    return found;
  }

 private:
  bool Spells(vector<vector<char>>& board, const string& word, int i, int r, int c) {
    if (i == word.size()) return true;
    if (r < 0 || r >= board.size() || c < 0 || c >= board[0].size() || board[r][c] != word[i])
      return false;
    board[r][c] = '#';
    bool spelled = Spells(board, word, i + 1, r - 1, c) || Spells(board, word, i + 1, r + 1, c) ||
                   Spells(board, word, i + 1, r, c - 1) || Spells(board, word, i + 1, r, c + 1);
    board[r][c] = word[i];
    return spelled;
  }
};
