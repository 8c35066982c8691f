# judge: expect WA
# Takes the greatest value for the end of the range.


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return sum(range(max(nums) + 1)) - sum(nums)
