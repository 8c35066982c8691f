# judge: expect AC, TLE
# Tries every way up.
class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def climb(step: int) -> int:
            return 0 if step >= len(cost) else cost[step] + min(climb(step + 1), climb(step + 2))

        return min(climb(0), climb(1))
