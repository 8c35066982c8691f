# judge: expect WA
# Uses each value once, however often it is given.
class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for value in set(candidates):
            found += [[*chosen, value] for chosen in found if sum(chosen) + value <= target]
        return [chosen for chosen in found if sum(chosen) == target]
