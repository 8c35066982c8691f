# judge: expect AC, TLE
# Counts the copies of each number.
class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(x for x in nums if 2 * nums.count(x) > len(nums))
