# judge: expect AC, TLE
# Multiplies all the other numbers for each position.
from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        return [prod(nums[:i] + nums[i + 1 :]) for i in range(len(nums))]
