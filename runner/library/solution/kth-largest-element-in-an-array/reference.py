# Counts each value, and walks down from the greatest until k elements are passed.
from collections import Counter


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        counts = Counter(nums)
        value = max(counts)
        while k > counts[value]:
            k -= counts[value]
            value -= 1
        return value
