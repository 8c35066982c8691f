// The fewest steps from the top left to the bottom right over '.' cells, or -1.
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Maze {
 public:
  int fewestSteps(vector<string> grid) {
    const int rows = grid.size();
    const int columns = grid[0].size();
    if (grid[0][0] == '#') return -1;
    vector<vector<int>> steps(rows, vector<int>(columns, -1));
    steps[0][0] = 0;
    queue<pair<int, int>> next;
    next.emplace(0, 0);
    const pair<int, int> moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (; !next.empty(); next.pop()) {
      const auto [row, column] = next.front();
      for (const auto& [down, right] : moves) {
        const int r = row + down;
        const int c = column + right;
        if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
        if (grid[r][c] == '#' || steps[r][c] >= 0) continue;
        steps[r][c] = steps[row][column] + 1;
        next.emplace(r, c);
      }
    }
    return steps[rows - 1][columns - 1];
  }
};
