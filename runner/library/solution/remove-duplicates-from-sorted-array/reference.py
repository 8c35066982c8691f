# Copies each value that differs from the last one kept to the end of the kept prefix.
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 1
        for value in nums:
            if value != nums[kept - 1]:
                nums[kept] = value
                kept += 1
        return kept
