# judge: expect RE
# Divides the whole product by each element.
import math


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = math.prod(nums)
        return [total // value for value in nums]
