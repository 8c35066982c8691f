# judge: expect AC, TLE
# Tries every set of houses without two neighbours.
class Solution:
    def rob(self, nums: list[int]) -> int:
        if not nums:
            return 0
        return max(self.rob(nums[1:]), nums[0] + self.rob(nums[2:]))
