# Extends every safe placement of the upper rows by one more row.
class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        placements: list[list[int]] = [[]]
        for row in range(n):
            placements = [
                [*queens, column]
                for queens in placements
                for column in range(n)
                if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))
            ]
        return [["." * c + "Q" + "." * (n - c - 1) for c in queens] for queens in placements]
