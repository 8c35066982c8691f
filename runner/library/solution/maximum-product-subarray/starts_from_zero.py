# judge: expect WA
# Never gives a negative answer.
class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = high = low = 0
        for x in nums:
            products = x, high * x, low * x
            high, low = max(products), min(products)
            best = max(best, high)
        return best
