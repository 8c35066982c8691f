# judge: expect WA
# Drops a negative product that a later negative number would turn around.
class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = high = nums[0]
        for x in nums[1:]:
            high = max(x, high * x)
            best = max(best, high)
        return best
