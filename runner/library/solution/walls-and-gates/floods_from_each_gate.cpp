// judge: expect TLE
// Searches the whole grid once for every gate.
class Solution {
 public:
  void wallsAndGates(vector<vector<int>>& rooms) {
    const int rows = rooms.size(), columns = rooms[0].size();
    for (int gate = 0; gate < rows * columns; ++gate) {
      if (rooms[gate / columns][gate % columns] != 0) continue;
      vector<bool> seen(rows * columns);
      queue<array<int, 3>> pending;
      for (pending.push({gate / columns, gate % columns, 0}); !pending.empty(); pending.pop()) {
        auto [r, c, steps] = pending.front();
        if (r < 0 || r == rows || c < 0 || c == columns) continue;
        if (rooms[r][c] < 0 || seen[r * columns + c]) continue;
        seen[r * columns + c] = true;
        rooms[r][c] = min(rooms[r][c], steps);
        for (int d : {-1, 1}) {
          pending.push({r + d, c, steps + 1});
          pending.push({r, c + d, steps + 1});
        }
      }
    }
  }
};
