// judge: expect TLE, MLE
// Marks a cell when it leaves the queue, so it enters once for every shortest path.
class Solution {
 public:
  int numIslands(vector<vector<char>>& grid) {
    int rows = grid.size(), columns = grid[0].size(), islands = 0;
    for (int start = 0; start < rows * columns; ++start) {
      if (grid[start / columns][start % columns] == '0') continue;
      ++islands;
      for (queue<int> cells({start}); !cells.empty(); cells.pop()) {
        int cell = cells.front(), r = cell / columns, c = cell % columns;
        grid[r][c] = '0';
        if (r > 0 && grid[r - 1][c] == '1') cells.push(cell - columns);
        if (r + 1 < rows && grid[r + 1][c] == '1') cells.push(cell + columns);
        if (c > 0 && grid[r][c - 1] == '1') cells.push(cell - 1);
        if (c + 1 < columns && grid[r][c + 1] == '1') cells.push(cell + 1);
      }
    }
    return islands;
  }
};
