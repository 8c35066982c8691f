# Chooses how many copies of each value to take.
from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for value, count in sorted(Counter(nums).items()):
            subsets = [
                subset + [value] * copies for subset in subsets for copies in range(count + 1)
            ]
        return subsets
