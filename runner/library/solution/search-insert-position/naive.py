# judge: expect AC, TLE
# Counts the smaller values.
class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        return sum(value < target for value in nums)
