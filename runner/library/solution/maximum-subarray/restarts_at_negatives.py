# judge: expect WA
# Never extends a subarray across a negative number.
class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        total = 0
        for value in nums:
            best = max(best, total + value)
            total = 0 if value < 0 else total + value
        return best
