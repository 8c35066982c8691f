# judge: expect AC, TLE
# Counts each cell's neighbours in a list of the live cells.
class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        live = [(r, c) for r, c in cells if board[r][c]]
        for r, c in cells:
            around = sum(max(abs(r - y), abs(c - x)) == 1 for y, x in live)
            board[r][c] = int(around == 3 or (around == 2 and (r, c) in live))
