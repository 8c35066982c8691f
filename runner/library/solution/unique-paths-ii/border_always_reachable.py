# judge: expect WA
# Gives each free cell of the top row and left column one path, even behind an obstacle.
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [[1 - cell for cell in row] for row in obstacleGrid]
        for r in range(1, len(paths)):
            for c in range(1, len(paths[0])):
                paths[r][c] *= paths[r - 1][c] + paths[r][c - 1]
        return paths[-1][-1]
