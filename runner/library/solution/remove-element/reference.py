# Copies each element that stays to the first free place.
class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        kept = 0
        for value in nums:
            if value != val:
                nums[kept] = value
                kept += 1
        return kept
