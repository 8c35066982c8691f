// judge: expect TLE
// Walks every increasing path.
class Solution {
 public:
  int longestIncreasingPath(vector<vector<int>>& matrix) {
    rows_ = matrix.size();
    columns_ = matrix[0].size();
    int best = 0;
    for (int r = 0; r < rows_; ++r) {
      for (int c = 0; c < columns_; ++c) best = max(best, Walk(matrix, r, c, -1));
    }
    return best;
  }

 private:
  int Walk(const vector<vector<int>>& matrix, int r, int c, int before) {
    if (r < 0 || r == rows_ || c < 0 || c == columns_ || matrix[r][c] <= before) return 0;
    int here = matrix[r][c];
    return 1 + max({Walk(matrix, r - 1, c, here), Walk(matrix, r + 1, c, here),
                    Walk(matrix, r, c - 1, here), Walk(matrix, r, c + 1, here)});
  }

  int rows_ = 0;
  int columns_ = 0;
};
