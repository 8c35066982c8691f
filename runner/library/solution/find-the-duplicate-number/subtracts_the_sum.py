# judge: expect WA
# Assumes that there are only two copies.
class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return sum(nums) - sum(range(len(nums)))
