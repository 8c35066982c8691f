# judge: expect AC, TLE
# Walks ahead, and turns right at a border or a visited cell.
class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        left = {(r, c) for r in range(len(matrix)) for c in range(len(matrix[0]))}
        r, c, dr, dc = 0, 0, 0, 1
        order = []
        while left:
            order.append(matrix[r][c])
            left.remove((r, c))
            if (r + dr, c + dc) not in left:
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return order
