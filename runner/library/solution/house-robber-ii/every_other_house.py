# judge: expect WA
# Never skips two houses in a row, except at the ends.
class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(nums[0], sum(nums[:-1:2]), sum(nums[1::2]), sum(nums[2::2]))
