# judge: expect AC, TLE
# Looks at every cell of every square.
class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        best = 0
        for r in range(rows):
            for c in range(columns):
                for side in range(1, min(rows - r, columns - c) + 1):
                    if all("0" not in row[c : c + side] for row in matrix[r : r + side]):
                        best = max(best, side * side)
        return best
