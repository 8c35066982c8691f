# judge: expect AC, TLE
# Tries every permutation of the columns.
from itertools import permutations
from operator import add, sub


class Solution:
    def totalNQueens(self, n: int) -> int:
        rows = range(n)
        return sum(
            len(set(map(add, rows, columns))) == n == len(set(map(sub, rows, columns)))
            for columns in permutations(rows)
        )
