# judge: expect WA
# Rounds slopes down to whole numbers.
from collections import Counter


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for i, (x, y) in enumerate(points):
            slopes = Counter((v - y) // (u - x) if u != x else None for u, v in points[i + 1 :])
            best = max(best, 1 + max(slopes.values(), default=0))
        return best
