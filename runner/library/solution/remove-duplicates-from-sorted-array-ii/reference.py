# Keep a value unless it equals the one that was kept two places back.
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for x in nums:
            if kept < 2 or x != nums[kept - 2]:
                nums[kept] = x
                kept += 1
        return kept
