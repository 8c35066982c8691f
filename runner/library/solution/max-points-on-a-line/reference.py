# Counts the later points in each direction from a point, with directions in lowest terms.
import math
from collections import Counter


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        def direction(dx: int, dy: int) -> tuple[int, int]:
            divisor = math.gcd(dx, dy)
            return dx // divisor, dy // divisor

        points = sorted(points)
        best = 1
        for i, (x, y) in enumerate(points):
            slopes = Counter(direction(u - x, v - y) for u, v in points[i + 1 :])
            best = max(best, 1 + max(slopes.values(), default=0))
        return best
