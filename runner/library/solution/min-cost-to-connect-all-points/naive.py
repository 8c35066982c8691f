# judge: expect AC, TLE
# Searches all pairs for the cheapest link from a joined point to another, again and again.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        joined, apart = points[:1], points[1:]
        total = 0
        while apart:
            cost, index = min(
                (abs(x - u) + abs(y - v), i) for i, (x, y) in enumerate(apart) for u, v in joined
            )
            total += cost
            joined.append(apart.pop(index))
        return total
