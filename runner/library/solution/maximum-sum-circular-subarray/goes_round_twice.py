# judge: expect WA
# Searches the doubled array without limiting the length.
class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best, current = nums[0], 0
        for value in nums + nums[:-1]:
            current = max(current, 0) + value
            best = max(best, current)
        return best
