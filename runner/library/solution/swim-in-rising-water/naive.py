# judge: expect AC, TLE
# Floods the grid anew at every time.
class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        time = grid[0][0]
        while True:
            reached = [(0, 0)]
            for r, c in reached:
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < n and 0 <= x < n and grid[y][x] <= time and (y, x) not in reached:
                        reached.append((y, x))
            if (n - 1, n - 1) in reached:
                return time
            time += 1
