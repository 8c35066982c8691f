// judge: expect TLE
// Passes the board by value at every step.
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (size_t r = 0; r < board.size(); ++r) {
      for (size_t c = 0; c < board[0].size(); ++c) {
        if (Spells(board, word, r, c, 0)) return true;
      }
    }
    return false;
  }

 private:
  bool Spells(vector<vector<char>> board, const string& word, size_t r, size_t c, size_t i) {
    if (i == word.size()) return true;
    if (r >= board.size() || c >= board[0].size() || board[r][c] != word[i]) return false;
    board[r][c] = '#';
    return Spells(board, word, r - 1, c, i + 1) || Spells(board, word, r + 1, c, i + 1) ||
           Spells(board, word, r, c - 1, i + 1) || Spells(board, word, r, c + 1, i + 1);
  }
};
