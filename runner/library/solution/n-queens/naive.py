# judge: expect AC, TLE
# Tries every permutation of the columns.
from itertools import combinations, permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        pairs = list(combinations(range(n), 2))
        boards = []
        for columns in permutations(range(n)):
            for i, j in pairs:
                if abs(columns[i] - columns[j]) == j - i:
                    break
            else:
                boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in columns])
        return boards
