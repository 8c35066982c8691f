# Counts the ways to reach each total, one element at a time.
from collections import Counter


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = Counter([0])
        for value in nums:
            following: Counter[int] = Counter()
            for total, count in ways.items():
                following[total + value] += count
                following[total - value] += count
            ways = following
        return ways[target]
