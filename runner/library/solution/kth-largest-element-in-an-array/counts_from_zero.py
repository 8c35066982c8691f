# judge: expect WA
# Counts only the values from zero up.
from collections import Counter


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        counts = Counter(nums)
        for value in range(max(nums), -1, -1):
            k -= counts[value]
            if k <= 0:
                return value
        return -1
