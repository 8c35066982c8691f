// judge: expect TLE
// Backtracks over all paths that could still beat the best one.
class Solution {
 public:
  int swimInWater(vector<vector<int>>& grid) {
    Walk(grid, 0, 0, 0);
    return best_;
  }

 private:
  void Walk(vector<vector<int>>& grid, int r, int c, int level) {
    int n = grid.size();
    if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] < 0) return;
    int height = grid[r][c];
    level = max(level, height);
    if (level >= best_) return;
    if (r == n - 1 && c == n - 1) best_ = level;
    grid[r][c] = -1;
    Walk(grid, r + 1, c, level);
    Walk(grid, r, c + 1, level);
    Walk(grid, r - 1, c, level);
    Walk(grid, r, c - 1, level);
    grid[r][c] = height;
  }

  int best_ = INT_MAX;
};
