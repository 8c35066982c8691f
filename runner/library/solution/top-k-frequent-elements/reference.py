# Counts the values, and takes the k greatest counts.
from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return [value for value, _ in Counter(nums).most_common(k)]
