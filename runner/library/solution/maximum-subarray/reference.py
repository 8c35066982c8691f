# The best sum that ends here either extends the one before or starts anew.
class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = nums[0]
        ending_here = 0
        for value in nums:
            ending_here = max(ending_here + value, value)
            best = max(best, ending_here)
        return best
