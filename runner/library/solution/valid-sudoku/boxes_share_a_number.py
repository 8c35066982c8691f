# judge: expect WA
# Numbers the boxes by row / 3 + column / 3, so that different boxes collide.
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        cells = [(r, c) for r in range(9) for c in range(9) if board[r][c] != "."]
        claims = [
            (unit, board[r][c]) for r, c in cells for unit in (r, 9 + c, 18 + r // 3 + c // 3)
        ]
        return len(claims) == len(set(claims))
