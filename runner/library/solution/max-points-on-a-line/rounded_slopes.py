# judge: expect WA
# Takes slopes that agree to six decimals for equal.
from collections import Counter


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for i, (x, y) in enumerate(points):
            slopes = Counter(
                round((v - y) / (u - x), 6) if u != x else None for u, v in points[i + 1 :]
            )
            best = max(best, 1 + max(slopes.values(), default=0))
        return best
