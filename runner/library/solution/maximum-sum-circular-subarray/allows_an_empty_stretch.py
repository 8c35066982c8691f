# judge: expect WA
# Answers 0 when every value is negative.
class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = worst = nums[0]
        high = low = 0
        for value in nums:
            high = max(high, 0) + value
            low = min(low, 0) + value
            best = max(best, high)
            worst = min(worst, low)
        return max(best, sum(nums) - worst)
