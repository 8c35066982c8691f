# Two binary searches: for the start and for the end of the run of the target.
from bisect import bisect_left, bisect_right


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        first, end = bisect_left(nums, target), bisect_right(nums, target)
        return [first, end - 1] if first < end else [-1, -1]
