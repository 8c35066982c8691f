# Multiplies the product before each position by the product after it.
class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = after = 1
        for value in nums:
            products.append(before)
            before *= value
        for i in reversed(range(len(nums))):
            products[i] *= after
            after *= nums[i]
        return products
