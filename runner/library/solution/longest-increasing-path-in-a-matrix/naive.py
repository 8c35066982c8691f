# judge: expect AC, TLE
# Follows every increasing path from every cell.
class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        cells = {(r, c): value for r, row in enumerate(matrix) for c, value in enumerate(row)}

        def longest(r: int, c: int) -> int:
            around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            higher = [cell for cell in around if cell in cells and cells[cell] > cells[r, c]]
            return 1 + max((longest(*cell) for cell in higher), default=0)

        return max(longest(*cell) for cell in cells)
