# judge: expect WA
# Counts a pool only when its right wall is at least as tall as its left one.
class Solution:
    def trap(self, height: list[int]) -> int:
        total = pool = wall = 0
        for bar in height:
            if bar >= wall:
                total, pool, wall = total + pool, 0, bar
            else:
                pool += wall - bar
        return total
