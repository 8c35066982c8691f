# judge: expect AC, TLE
# Counts the copies of each number.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(x for x in nums if nums.count(x) == 1)
