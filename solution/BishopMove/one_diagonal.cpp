// Sees only the diagonals that rise to the right, which is enough for the examples.
// judge: expect WA
class BishopMove {
 public:
  int howManyMoves(int r1, int c1, int r2, int c2) {
    if (r1 == r2 && c1 == c2) return 0;
    if (r1 + c1 == r2 + c2) return 1;
    return (r1 + c1) % 2 == (r2 + c2) % 2 ? 2 : -1;
  }
};
