# judge: expect WA
# Searches only the existing positions, so it cannot append.
from bisect import bisect_left


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        return bisect_left(nums, target, 0, len(nums) - 1)
