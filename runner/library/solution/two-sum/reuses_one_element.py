# judge: expect WA
# Pairs half the target with itself.
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of = {value: i for i, value in enumerate(nums)}
        for i, value in enumerate(nums):
            if target - value in index_of:
                return [i, index_of[target - value]]
        return []
