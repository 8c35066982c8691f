# judge: expect WA
# Checks only rows and columns.
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        lines = [*board, *zip(*board)]
        return all(line.count(digit) < 2 for line in lines for digit in "123456789")
