# judge: expect WA
# Also uses the jumps of indices that cannot be reached.


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        return max((i + jump for i, jump in enumerate(nums[:-1])), default=0) >= len(nums) - 1
