# judge: expect WA
# Counts the two directions along a line apart.
import math
from collections import Counter


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        best = 1
        for i, (x, y) in enumerate(points):
            slopes = Counter(math.atan2(v - y, u - x) for u, v in points[i + 1 :])
            best = max(best, 1 + max(slopes.values(), default=0))
        return best
