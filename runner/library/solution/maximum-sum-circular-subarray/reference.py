# A stretch that wraps around is the whole ring without the stretch of least sum.
class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = worst = nums[0]
        high = low = 0
        for value in nums:
            high = max(high, 0) + value
            low = min(low, 0) + value
            best = max(best, high)
            worst = min(worst, low)
        return best if best < 0 else max(best, sum(nums) - worst)
