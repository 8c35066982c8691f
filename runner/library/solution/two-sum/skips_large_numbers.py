# judge: expect WA
# Skips numbers above the target, although their partner may be negative.
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        index_of: dict[int, int] = {}
        for i, value in enumerate(nums):
            if value > target:
                continue
            if target - value in index_of:
                return [index_of[target - value], i]
            index_of[value] = i
        return []
