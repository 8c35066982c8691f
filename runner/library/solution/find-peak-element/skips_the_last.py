# judge: expect WA
# Never considers the last element.


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        for i in range(1, len(nums) - 1):
            if nums[i - 1] < nums[i] > nums[i + 1]:
                return i
        return 0
