# judge: expect TLE
# Measures all remaining points anew for each one that it takes.
class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        nearest = []
        for _ in range(k):
            nearest.append(min(points, key=lambda point: point[0] ** 2 + point[1] ** 2))
            points.remove(nearest[-1])
        return nearest
