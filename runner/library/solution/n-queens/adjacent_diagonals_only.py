# judge: expect WA
# Looks for diagonal attacks only from the row above.
from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["." * c + "Q" + "." * (n - c - 1) for c in queens]
            for queens in permutations(range(n))
            if all(abs(a - b) > 1 for a, b in zip(queens, queens[1:]))
        ]
