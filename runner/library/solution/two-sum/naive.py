# judge: expect AC, TLE
# Tries every pair of indices.
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        return next(
            [i, j] for j in range(len(nums)) for i in range(j) if nums[i] + nums[j] == target
        )
