# judge: expect WA
# Leaves out the empty subset.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        result: list[list[int]] = [[]]
        for value in nums:
            result += [[*subset, value] for subset in result]
        return result[1:]
