# judge: expect WA
# Collects the matched values instead of their places, so equal ones count once.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        matched: set[int] = set()
        for triplet in triplets:
            if all(a <= b for a, b in zip(triplet, target)):
                matched.update(a for a, b in zip(triplet, target) if a == b)
        return len(matched) == 3
