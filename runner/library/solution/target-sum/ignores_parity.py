# judge: expect WA
# Rounds the sum of the positive part down when it is not whole.
class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        if abs(target) > sum(nums):
            return 0
        goal = (sum(nums) + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            for total in range(goal, value - 1, -1):
                ways[total] += ways[total - value]
        return ways[goal]
