# judge: expect AC, TLE
# Tries every subset.
from itertools import combinations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        total = sum(nums)
        return any(
            2 * sum(part) == total for size in range(len(nums)) for part in combinations(nums, size)
        )
