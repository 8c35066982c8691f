# judge: expect WA
# Keeps marks in the first row and column, whose shared corner cannot stand for both.
from itertools import product


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        cells = list(product(range(len(matrix)), range(len(matrix[0]))))
        for r, c in cells:
            if matrix[r][c] == 0:
                matrix[r][0] = matrix[0][c] = 0
        for r, c in reversed(cells):
            if matrix[r][0] == 0 or matrix[0][c] == 0:
                matrix[r][c] = 0
