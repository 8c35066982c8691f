# judge: expect WA
# Fills a gap with the last element, without looking at that one.
class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        i, end = 0, len(nums)
        while i < end:
            if nums[i] == val:
                end -= 1
                nums[i] = nums[end]
            i += 1
        return end
