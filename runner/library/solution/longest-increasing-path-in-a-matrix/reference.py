# Visits the cells in ascending order, so that all smaller neighbors are already solved.
class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        value = {(r, c): v for r, row in enumerate(matrix) for c, v in enumerate(row)}
        longest: dict[tuple[int, int], int] = {}
        for r, c in sorted(value, key=value.__getitem__):
            around = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            before = [
                longest[cell] for cell in around if cell in longest and value[cell] < value[r, c]
            ]
            longest[r, c] = 1 + max(before, default=0)
        return max(longest.values())
