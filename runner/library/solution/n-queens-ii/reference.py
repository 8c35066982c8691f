# Fill the rows in turn, with bit masks of the squares attacked along columns and diagonals.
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
                ways += count(columns | bit, (left | bit) << 1, (right | bit) >> 1)
            return ways

        return count(0, 0, 0)
