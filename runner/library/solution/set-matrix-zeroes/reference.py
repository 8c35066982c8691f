# Notes the rows and columns that hold a zero before it changes anything.
class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        zero_columns = [0 in column for column in zip(*matrix)]
        for row in matrix:
            zero_row = 0 in row
            for c, zero_column in enumerate(zero_columns):
                if zero_row or zero_column:
                    row[c] = 0
