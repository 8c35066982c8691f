# judge: expect AC, TLE
# Lists the combinations of every size.
from itertools import combinations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            list(chosen) for size in range(len(nums) + 1) for chosen in combinations(nums, size)
        ]
