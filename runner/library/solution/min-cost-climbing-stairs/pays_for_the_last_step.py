# judge: expect WA
# Never jumps over the last step.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        before = last = 0
        for price in cost:
            before, last = last, price + min(before, last)
        return last
