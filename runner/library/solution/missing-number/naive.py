# judge: expect AC, TLE
# Searches the array for each candidate.
class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return next(value for value in range(len(nums) + 1) if value not in nums)
