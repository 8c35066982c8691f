# judge: expect WA
# Marks the cells to clear with -1, which a cell may hold from the start.
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        for row in matrix:
            for c, value in enumerate(row):
                if value == 0:
                    row[:] = [-1 if v else 0 for v in row]
                    for other in matrix:
                        other[c] = -1 if other[c] else 0
        for row in matrix:
            row[:] = [0 if v == -1 else v for v in row]
