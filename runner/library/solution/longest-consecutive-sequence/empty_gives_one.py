# judge: expect WA
# Assumes that there is at least one element.
class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        values = set(nums)
        best = 1
        for start in values:
            if start - 1 not in values:
                end = start
                while end in values:
                    end += 1
                best = max(best, end - start)
        return best
