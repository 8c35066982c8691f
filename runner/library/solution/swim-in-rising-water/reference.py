# Always flood the lowest cell on the shore, until the goal is flooded.
from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        shore = [(grid[0][0], 0, 0)]
        seen = {(0, 0)}
        level = 0
        while True:
            height, r, c = heappop(shore)
            level = max(level, height)
            if r == c == n - 1:
                return level
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                    seen.add((y, x))
                    heappush(shore, (grid[y][x], y, x))
