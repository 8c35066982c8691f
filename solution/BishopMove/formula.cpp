// A bishop keeps its colour, and reaches any cell of that colour within two moves.
#include <cstdlib>

class BishopMove {
 public:
  int howManyMoves(int r1, int c1, int r2, int c2) {
    int rows = std::abs(r1 - r2), columns = std::abs(c1 - c2);
    if ((rows + columns) % 2 == 1) return -1;
    if (rows != columns) return 2;
    return rows == 0 ? 0 : 1;
  }
};
