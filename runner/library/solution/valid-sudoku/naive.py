# judge: expect AC, TLE
# Compares every two filled cells.
from itertools import combinations


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        filled = [(r, c) for r in range(9) for c in range(9) if board[r][c] != "."]
        for (r, c), (y, x) in combinations(filled, 2):
            same_box = r // 3 == y // 3 and c // 3 == x // 3
            if board[r][c] == board[y][x] and (r == y or c == x or same_box):
                return False
        return True
