// In C++ the remainder of a negative odd number is -1, so half the changes of colour are missed.
// judge: expect WA
#include <cstdlib>

class BishopMove {
 public:
  int howManyMoves(int r1, int c1, int r2, int c2) {
    int rows = r2 - r1, columns = c2 - c1;
    if ((rows + columns) % 2 == 1) return -1;
    if (std::abs(rows) != std::abs(columns)) return 2;
    return rows == 0 ? 0 : 1;
  }
};
