# judge: expect WA
# Gives cells outside the grid a cost of 1000, which a real path can exceed.
class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        cost = {(-1, 0): 0}
        for r, row in enumerate(grid):
            for c, value in enumerate(row):
                cost[r, c] = value + min(cost.get((r - 1, c), 1000), cost.get((r, c - 1), 1000))
        return cost[len(grid) - 1, len(grid[0]) - 1]
