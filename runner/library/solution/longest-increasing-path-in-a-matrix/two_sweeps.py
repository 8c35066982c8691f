# judge: expect WA
# Sweeps the grid once in each direction, which misses paths that turn often.
from itertools import product


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        cells = list(product(range(len(matrix)), range(len(matrix[0]))))
        longest = dict.fromkeys(cells, 1)
        for r, c in cells + cells[::-1]:
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if (y, x) in longest and matrix[y][x] < matrix[r][c]:
                    longest[r, c] = max(longest[r, c], longest[y, x] + 1)
        return max(longest.values())
