# judge: expect WA
# Takes the values in the order of a hash set.
class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        nums[:] = set(nums)
        return len(nums)
