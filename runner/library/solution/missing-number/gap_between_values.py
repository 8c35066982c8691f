# judge: expect WA
# Looks only for a gap between two values, so never answers 0.


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        nums.sort()
        return next((a + 1 for a, b in zip(nums, nums[1:]) if b - a > 1), len(nums))
