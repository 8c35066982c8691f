# judge: expect AC, TLE
# Tries every pair.
from itertools import combinations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i, j in combinations(range(len(numbers)), 2):
            if numbers[i] + numbers[j] == target:
                return [i + 1, j + 1]
        return []
