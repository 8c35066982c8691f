# judge: expect TLE
# Tries every choice of signs, which is too slow in Python.
class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        if not nums:
            return int(target == 0)
        return sum(self.findTargetSumWays(nums[1:], target + sign * nums[0]) for sign in (-1, 1))
