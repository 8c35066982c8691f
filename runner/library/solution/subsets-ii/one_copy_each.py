# judge: expect WA
# Never takes a value twice.
from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        return [
            list(chosen)
            for size in range(len(nums) + 1)
            for chosen in combinations(set(nums), size)
        ]
