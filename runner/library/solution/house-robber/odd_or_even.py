# judge: expect WA
# Robs every second house, though skipping two in a row may pay.
class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(sum(nums[::2]), sum(nums[1::2]))
