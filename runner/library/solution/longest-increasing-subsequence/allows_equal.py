# judge: expect WA
# Lets a value follow an equal one.
from bisect import bisect_right


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for value in nums:
            i = bisect_right(tails, value)
            tails[i : i + 1] = [value]
        return len(tails)
