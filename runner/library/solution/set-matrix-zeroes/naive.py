# judge: expect AC, TLE
# Searches each cell's row and column in a copy.
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        before = [row[:] for row in matrix]
        for r in range(len(matrix)):
            for c in range(len(matrix[0])):
                if 0 in before[r] or any(row[c] == 0 for row in before):
                    matrix[r][c] = 0
