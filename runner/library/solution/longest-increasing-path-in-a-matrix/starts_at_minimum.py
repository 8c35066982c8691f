# judge: expect WA
# Starts only from the cells that hold the smallest value.
class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        value = {(r, c): v for r, row in enumerate(matrix) for c, v in enumerate(row)}
        lowest = min(value.values())
        ends = {cell for cell in value if value[cell] == lowest}
        length = 0
        while ends:
            length += 1
            ends = {
                cell
                for r, c in ends
                for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                if value.get(cell, -1) > value[r, c]
            }
        return length
