# judge: expect AC, TLE
# Walks every path.
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, columns = len(obstacleGrid), len(obstacleGrid[0])

        def walk(r: int, c: int) -> int:
            if r == rows or c == columns or obstacleGrid[r][c]:
                return 0
            if (r, c) == (rows - 1, columns - 1):
                return 1
            return walk(r + 1, c) + walk(r, c + 1)

        return walk(0, 0)
