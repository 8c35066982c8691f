# judge: expect AC, TLE
# Tries every path.
class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        def cheapest(r: int, c: int) -> int:
            rests = []
            if r + 1 < len(grid):
                rests.append(cheapest(r + 1, c))
            if c + 1 < len(grid[0]):
                rests.append(cheapest(r, c + 1))
            return grid[r][c] + min(rests, default=0)

        return cheapest(0, 0)
