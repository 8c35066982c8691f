# Counts each cell's neighbours in a copy of the old board.
class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        old = [row[:] for row in board]
        for r, row in enumerate(old):
            for c, live in enumerate(row):
                block = [line[max(c - 1, 0) : c + 2] for line in old[max(r - 1, 0) : r + 2]]
                neighbours = sum(sum(line) for line in block) - live
                board[r][c] = int(neighbours == 3 or (live == 1 and neighbours == 2))
