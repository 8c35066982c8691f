# judge: expect AC, TLE
# Counts up from every value, searching the array for each successor.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        best = 0
        for first in nums:
            length = 0
            while first + length in nums:
                length += 1
            best = max(best, length)
        return best
