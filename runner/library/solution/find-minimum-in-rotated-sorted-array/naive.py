# judge: expect AC, TLE
# Looks at every element.
class Solution:
    def findMin(self, nums: list[int]) -> int:
        return min(nums)
