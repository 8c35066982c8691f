# judge: expect WA
# Maps each count to one value, and so loses ties.
from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        by_count = {count: value for value, count in Counter(nums).items()}
        return [by_count[count] for count in sorted(by_count)[-k:]]
