# judge: expect WA
# Takes the same values in another order for another subset.
from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found = {chosen for size in range(len(nums) + 1) for chosen in combinations(nums, size)}
        return [list(chosen) for chosen in found]
