# judge: expect RE
# Compares sorted pairs, and runs off the end if the single value is last.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        nums.sort()
        i = 0
        while len(nums) > 1 and nums[i] == nums[i + 1]:
            i += 2
        return nums[i]
