# judge: expect WA
# Pads with the lowest int, which an element may equal.


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        padded = [-(2**31), *nums, -(2**31)]
        return next((i for i in range(len(nums)) if padded[i] < padded[i + 1] > padded[i + 2]), -1)
