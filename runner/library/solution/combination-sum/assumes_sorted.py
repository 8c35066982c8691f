# judge: expect WA
# Stops at the first candidate that is too large, without sorting them.
class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        if target == 0:
            return [[]]
        ways = []
        for i, value in enumerate(candidates):
            if value > target:
                break
            ways += [[value, *way] for way in self.combinationSum(candidates[i:], target - value)]
        return ways
