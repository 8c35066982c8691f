# judge: expect AC, TLE
# Counts the copies of every element.
class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return max(nums, key=nums.count)
