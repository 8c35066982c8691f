# judge: expect WA
# Checks only the upper bounds, so index -1 reads the far side.
class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        old = [row[:] for row in board]
        for r, row in enumerate(old):
            for c, live in enumerate(row):
                rows = range(r - 1, min(r + 2, len(old)))
                columns = range(c - 1, min(c + 2, len(row)))
                neighbours = sum(old[i][j] for i in rows for j in columns) - live
                board[r][c] = int(neighbours == 3 or (live == 1 and neighbours == 2))
