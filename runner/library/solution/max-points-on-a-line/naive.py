# judge: expect AC, TLE
# Counts the points on the line through every pair.
from itertools import combinations


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for (ax, ay), (bx, by) in combinations(points, 2):
            on_line = sum((bx - ax) * (y - ay) == (by - ay) * (x - ax) for x, y in points)
            best = max(best, on_line)
        return best
