# judge: expect WA
# Gives a zero the product of the nonzero elements, even if there is a second zero.
import math


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = math.prod(value for value in nums if value)
        if 0 in nums:
            return [0 if value else total for value in nums]
        return [total // value for value in nums]
