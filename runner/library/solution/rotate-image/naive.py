# judge: expect AC, TLE
# Moves each cell from a copy to its new place.
class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        old = [row[:] for row in matrix]
        for r, row in enumerate(old):
            for c, value in enumerate(row):
                matrix[c][len(old) - 1 - r] = value
