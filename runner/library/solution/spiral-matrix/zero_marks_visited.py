# judge: expect WA, RE
# Marks visited cells with 0, which a cell may hold from the start.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        rows, columns = len(matrix), len(matrix[0])
        order = []
        r, c, dr, dc = 0, 0, 0, 1
        for _ in range(rows * columns):
            order.append(matrix[r][c])
            matrix[r][c] = 0
            if matrix[(r + dr) % rows][(c + dc) % columns] == 0:
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return order
