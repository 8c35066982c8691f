# judge: expect AC, TLE
# Walks the zigzag, notes each character's row and column, and sorts by them.
class Solution:
    def convert(self, s: str, numRows: int) -> str:
        cells = []
        row = column = 0
        down = True
        for letter in s:
            cells.append((row, column, letter))
            if row == 0:
                down = True
            if row == numRows - 1:
                down = False
            if down:
                row += 1
            else:
                row, column = max(row - 1, 0), column + 1
        return "".join(letter for _, _, letter in sorted(cells))
