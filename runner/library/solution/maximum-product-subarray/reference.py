# Track the highest and lowest products that end here, since a negative number swaps them.
class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = high = low = nums[0]
        for x in nums[1:]:
            products = x, high * x, low * x
            high, low = max(products), min(products)
            best = max(best, high)
        return best
