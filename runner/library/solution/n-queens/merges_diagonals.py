# judge: expect WA
# Numbers diagonals by abs(row - column), which is the same for two of them.
from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["." * c + "Q" + "." * (n - c - 1) for c in queens]
            for queens in permutations(range(n))
            if len({r + c for r, c in enumerate(queens)}) == n
            and len({abs(r - c) for r, c in enumerate(queens)}) == n
        ]
