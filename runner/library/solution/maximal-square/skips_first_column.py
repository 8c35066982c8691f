# judge: expect WA
# Never counts a square that ends in the first column.
class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        above = [0] * (len(matrix[0]) + 1)
        best = 0
        for row in matrix:
            sides = [0]
            for c, cell in enumerate(row):
                sides.append(1 + min(sides[c], above[c], above[c + 1]) if cell == "1" else 0)
            best = max(best, *sides[2:], 0)
            above = sides
        return best * best
