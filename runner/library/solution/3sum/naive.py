# judge: expect AC, TLE
# Tries every three positions.
from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        found = {tuple(sorted(three)) for three in combinations(nums, 3) if sum(three) == 0}
        return [list(three) for three in sorted(found)]
