# judge: expect WA
# Takes the first k pairs in the order of their indices.
from itertools import islice, product


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return [[a, b] for a, b in islice(product(nums1, nums2), k)]
