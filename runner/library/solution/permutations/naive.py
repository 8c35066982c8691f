# judge: expect AC, TLE
# Tries every sequence of the values, and keeps those without a repeat.
from itertools import product


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        return [list(row) for row in product(nums, repeat=len(nums)) if len(set(row)) == len(nums)]
