# judge: expect AC, TLE
# Tries every number of copies of each candidate.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        bags: list[list[int]] = [[]]
        for value in sorted(candidates):
            bags = [
                bag + [value] * copies
                for bag in bags
                for copies in range((target - sum(bag)) // value + 1)
            ]
        return [bag for bag in bags if sum(bag) == target]
