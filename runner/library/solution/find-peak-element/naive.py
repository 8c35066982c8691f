# judge: expect AC, TLE
# Takes the greatest element, which is always a peak.
class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        return nums.index(max(nums))
