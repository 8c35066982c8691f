# Flipping top to bottom and then transposing is a clockwise quarter turn.
class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix.reverse()
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
