# judge: expect AC, TLE
# Removes one occurrence at a time.
class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        while val in nums:
            nums.remove(val)
        return len(nums)
