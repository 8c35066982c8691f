# Chooses the two lowest of the distinct values, and looks the third up in a table of counts.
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
                    if triple.count(middle) <= counts[middle]:
                        triples.append(triple)
        return triples
