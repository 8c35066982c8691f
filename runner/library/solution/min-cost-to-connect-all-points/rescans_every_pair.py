# judge: expect TLE
# Compares every point in the tree with every point outside it, at each step.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        inside = [points.pop()]
        total = 0
        while points:
            cost, i = min(
                (abs(u - x) + abs(v - y), i) for i, (u, v) in enumerate(points) for x, y in inside
            )
            inside.append(points.pop(i))
            total += cost
        return total
