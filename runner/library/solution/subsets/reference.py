# Each value doubles the subsets: those without it, and the same ones with it.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        result: list[list[int]] = [[]]
        for value in nums:
            result += [[*subset, value] for subset in result]
        return result
