// judge: expect TLE
// Walks every path.
class Solution {
 public:
  int minPathSum(vector<vector<int>>& grid, int r = 0, int c = 0) {
    int rows = grid.size(), columns = grid[0].size();
    if (r == rows || c == columns) return 1000000;
    if (r == rows - 1 && c == columns - 1) return grid[r][c];
    return grid[r][c] + min(minPathSum(grid, r + 1, c), minPathSum(grid, r, c + 1));
  }
};
