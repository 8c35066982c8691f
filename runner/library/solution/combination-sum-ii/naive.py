# judge: expect AC, TLE
# Tries every subset.
from itertools import combinations


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        found = {
            chosen
            for size in range(len(candidates) + 1)
            for chosen in combinations(sorted(candidates), size)
            if sum(chosen) == target
        }
        return [list(chosen) for chosen in sorted(found)]
