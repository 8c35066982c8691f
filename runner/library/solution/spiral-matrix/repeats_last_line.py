# judge: expect WA
# Walks back along an innermost ring that is a single row or column.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order = []
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            order += matrix[top][left : right + 1]
            order += [matrix[r][right] for r in range(top + 1, bottom + 1)]
            order += matrix[bottom][left:right][::-1]
            order += [matrix[r][left] for r in range(bottom - 1, top, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return order
