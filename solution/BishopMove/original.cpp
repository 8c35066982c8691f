// Two moves are enough exactly when a diagonal of the start crosses a diagonal of the target.
#include <bits/stdc++.h>
using namespace std;

class BishopMove {
 public:
  int howManyMoves(int r1, int c1, int r2, int c2) {
    if (r1 == r2 && c1 == c2) return 0;
    if (abs(r1 - r2) == abs(c1 - c2)) return 1;

    bool marked[8][8] = {};
    for (auto [row, column] : rays(r1, c1)) marked[row][column] = true;
    for (auto [row, column] : rays(r2, c2)) {
      if (marked[row][column]) return 2;
    }
    return -1;
  }

 private:
  // The cells on the four diagonal rays from a cell.
  static vector<pair<int, int>> rays(int row, int column) {
    vector<pair<int, int>> cells;
    for (int down : {-1, 1}) {
      for (int right : {-1, 1}) {
        int r = row + down, c = column + right;
        for (; 0 <= r && r < 8 && 0 <= c && c < 8; r += down, c += right) cells.emplace_back(r, c);
      }
    }
    return cells;
  }
};
