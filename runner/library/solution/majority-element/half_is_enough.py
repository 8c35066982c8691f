# judge: expect WA
# Accepts a value that fills half of the places, rounded down.
from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(value for value, count in Counter(nums).items() if count >= len(nums) // 2)
