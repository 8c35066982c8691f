# judge: expect WA
# Answers 0 when all numbers are negative.
class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = total = 0
        for value in nums:
            total = max(total + value, 0)
            best = max(best, total)
        return best
