# Each filled cell claims its digit in a row, a column and a box, and no claim may repeat.
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        claims = [
            (unit, digit)
            for r, row in enumerate(board)
            for c, digit in enumerate(row)
            if digit != "."
            for unit in (r, 9 + c, 18 + r // 3 * 3 + c // 3)
        ]
        return len(claims) == len(set(claims))
