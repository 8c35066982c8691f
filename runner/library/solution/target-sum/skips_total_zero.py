# judge: expect WA
# Never doubles the ways to reach zero.
class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        if abs(target) > sum(nums) or (sum(nums) + target) % 2:
            return 0
        goal = (sum(nums) + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            for total in range(goal, max(value - 1, 0), -1):
                ways[total] += ways[total - value]
        return ways[goal]
