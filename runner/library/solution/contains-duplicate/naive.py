# judge: expect AC, TLE
# Compares every pair.
from itertools import combinations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(a == b for a, b in combinations(nums, 2))
