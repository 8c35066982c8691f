# Keeps the least cost of leaving each of the last two steps.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        before = last = 0
        for price in cost:
            before, last = last, price + min(before, last)
        return min(before, last)
