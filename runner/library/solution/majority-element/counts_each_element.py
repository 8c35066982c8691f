# judge: expect TLE
# Scans the array anew for each element.
class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(value for value in nums if nums.count(value) > len(nums) // 2)
