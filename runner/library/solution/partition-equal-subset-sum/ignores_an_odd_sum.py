# judge: expect WA
# Rounds half of an odd sum down.
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        sums = 1
        for value in nums:
            sums |= sums << value
        half = sum(nums) // 2
        return bool(sums >> half & 1)
