# judge: expect WA
# Always links on from the point that it added last.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points.pop()
        total = 0
        while points:
            cost, x, y = min((abs(u - x) + abs(v - y), u, v) for u, v in points)
            points.remove([x, y])
            total += cost
        return total
