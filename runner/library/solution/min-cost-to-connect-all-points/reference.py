# Prim's algorithm: keeps each outside point's distance to the tree, and adds the nearest.
class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points[0]
        outside = [(abs(u - x) + abs(v - y), u, v) for u, v in points[1:]]
        total = 0
        while outside:
            nearest = min(outside)
            outside.remove(nearest)
            cost, x, y = nearest
            total += cost
            outside = [(min(known, abs(u - x) + abs(v - y)), u, v) for known, u, v in outside]
        return total
