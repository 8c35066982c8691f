// judge: expect TLE, MLE
// Marks a cell when it leaves the queue, so that it may enter many times.
class Solution {
 public:
  void solve(vector<vector<char>>& board) {
    int rows = board.size(), columns = board[0].size();
    queue<pair<int, int>> cells;
    auto visit = [&](int r, int c) {
      if (r >= 0 && r < rows && c >= 0 && c < columns && board[r][c] == 'O') cells.push({r, c});
    };
    for (int r = 0; r < rows; ++r) visit(r, 0), visit(r, columns - 1);
    for (int c = 0; c < columns; ++c) visit(0, c), visit(rows - 1, c);
    for (; !cells.empty(); cells.pop()) {
      auto [r, c] = cells.front();
      board[r][c] = '#';
      visit(r - 1, c), visit(r + 1, c), visit(r, c - 1), visit(r, c + 1);
    }
    for (auto& row : board) {
      for (char& cell : row) cell = cell == '#' ? 'O' : 'X';
    }
  }
};
