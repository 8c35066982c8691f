# judge: expect WA
# Links each point to the nearest of those before it.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        return sum(
            min((abs(u - x) + abs(v - y) for u, v in points[:i]), default=0)
            for i, (x, y) in enumerate(points)
        )
