# judge: expect RE, WA
# Does not expect a target below the least total.
class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        if target > sum(nums) or (sum(nums) + target) % 2:
            return 0
        goal = (sum(nums) + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            for total in range(goal, value - 1, -1):
                ways[total] += ways[total - value]
        return ways[goal]
