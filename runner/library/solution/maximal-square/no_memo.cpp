// judge: expect TLE
// Recurses into three neighbours without remembering their squares.
class Solution {
 public:
  int maximalSquare(vector<vector<char>>& matrix) {
    int best = 0;
    for (size_t r = 0; r < matrix.size(); ++r) {
      for (size_t c = 0; c < matrix[r].size(); ++c) best = max(best, Side(matrix, r, c));
    }
    return best * best;
  }

 private:
  int Side(const vector<vector<char>>& matrix, int r, int c) {
    if (r < 0 || c < 0 || matrix[r][c] == '0') return 0;
    return 1 + min({Side(matrix, r - 1, c), Side(matrix, r, c - 1), Side(matrix, r - 1, c - 1)});
  }
};
