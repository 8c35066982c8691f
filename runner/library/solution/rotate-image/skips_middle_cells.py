# judge: expect WA
# Cycles too small a quadrant when the side is odd.
class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        for r in range(len(matrix) // 2):
            for c in range(len(matrix) // 2):
                first = matrix[r][c]
                matrix[r][c] = matrix[~c][r]
                matrix[~c][r] = matrix[~r][~c]
                matrix[~r][~c] = matrix[c][~r]
                matrix[c][~r] = first
