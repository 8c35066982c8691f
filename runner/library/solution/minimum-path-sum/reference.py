# Row by row, a cell costs its value plus the cheaper of the cells above and to the left.
from itertools import accumulate


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        cost = list(accumulate(grid[0]))
        for row in grid[1:]:
            cost[0] += row[0]
            for c in range(1, len(row)):
                cost[c] = row[c] + min(cost[c], cost[c - 1])
        return cost[-1]
