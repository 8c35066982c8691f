# judge: expect AC, TLE
# Multiplies out every subarray.
from math import prod


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        return max(prod(nums[start:end]) for end in range(len(nums) + 1) for start in range(end))
