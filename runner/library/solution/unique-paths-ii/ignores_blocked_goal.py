# judge: expect WA
# Counts an arrival before it looks for an obstacle.
from functools import cache


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, columns = len(obstacleGrid), len(obstacleGrid[0])

        @cache
        def paths(r: int, c: int) -> int:
            if (r, c) == (rows - 1, columns - 1):
                return 1
            if r == rows or c == columns or obstacleGrid[r][c]:
                return 0
            return paths(r + 1, c) + paths(r, c + 1)

        return paths(0, 0)
