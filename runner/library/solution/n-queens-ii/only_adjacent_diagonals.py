# judge: expect WA
# Checks the diagonals only against the row above.
class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def count(columns: int, left: int, right: int) -> int:
            if columns == full:
                return 1
            ways = 0
            free = full & ~(columns | left | right)
            while free:
                bit = free & -free
                free ^= bit
                ways += count(columns | bit, bit << 1, bit >> 1)
            return ways

        return count(0, 0, 0)
