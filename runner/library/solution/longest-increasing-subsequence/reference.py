# Keeps the least last value of an increasing subsequence of each length.
from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for value in nums:
            i = bisect_left(tails, value)
            tails[i : i + 1] = [value]
        return len(tails)
