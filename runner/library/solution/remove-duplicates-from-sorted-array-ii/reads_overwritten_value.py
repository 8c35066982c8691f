# judge: expect WA
# Looks two places behind the reading position, which may have been overwritten.
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for i, x in enumerate(nums):
            if kept < 2 or x != nums[i - 2]:
                nums[kept] = x
                kept += 1
        return kept
