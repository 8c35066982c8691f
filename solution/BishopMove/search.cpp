// Breadth-first search over the 64 cells.
#include <bits/stdc++.h>
using namespace std;

class BishopMove {
 public:
  int howManyMoves(int r1, int c1, int r2, int c2) {
    vector<int> moves(64, -1);
    queue<int> frontier;
    moves[r1 * 8 + c1] = 0;
    for (frontier.push(r1 * 8 + c1); !frontier.empty(); frontier.pop()) {
      int from = frontier.front();
      for (int to = 0; to < 64; ++to) {
        if (moves[to] == -1 && abs(to / 8 - from / 8) == abs(to % 8 - from % 8)) {
          moves[to] = moves[from] + 1;
          frontier.push(to);
        }
      }
    }
    return moves[r2 * 8 + c2];
  }
};
