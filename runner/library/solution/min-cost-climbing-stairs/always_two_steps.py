# judge: expect WA
# Compares only the even steps with the odd ones.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        return min(sum(cost[::2]), sum(cost[1::2]))
