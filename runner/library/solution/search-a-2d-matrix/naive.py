# judge: expect AC, TLE
# Looks at every cell.
class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return any(target in row for row in matrix)
