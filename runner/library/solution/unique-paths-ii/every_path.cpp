// judge: expect TLE
// Walks each path to its end.
class Solution {
 public:
  int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
    return paths(obstacleGrid, 0, 0);
  }

 private:
  int paths(const vector<vector<int>>& grid, size_t r, size_t c) {
    if (r == grid.size() || c == grid[0].size() || grid[r][c]) return 0;
    if (r + 1 == grid.size() && c + 1 == grid[0].size()) return 1;
    return paths(grid, r + 1, c) + paths(grid, r, c + 1);
  }
};
