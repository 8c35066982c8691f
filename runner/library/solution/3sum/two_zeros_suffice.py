# judge: expect WA
# Checks that a repeated value occurs twice, although three zeros need three.
from collections import Counter


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        counts = Counter(nums)
        values = sorted(counts)
        triples = []
        for i, low in enumerate(values):
            for middle in values[i:]:
                high = -low - middle
                if high < middle:
                    break
                if high in counts:
                    triple = [low, middle, high]
                    if min(2, triple.count(middle)) <= counts[middle]:
                        triples.append(triple)
        return triples
