# judge: expect WA
# Rounds each distance down to an integer.
from math import hypot


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        return sorted(points, key=lambda point: int(hypot(*point)))[:k]
