# The paths to a free cell are those to the cell above plus those to the cell on its left.
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for row in obstacleGrid:
            for c, blocked in enumerate(row):
                if blocked:
                    paths[c] = 0
                elif c > 0:
                    paths[c] += paths[c - 1]
        return paths[-1]
