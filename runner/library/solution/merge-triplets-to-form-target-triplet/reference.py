# Merges every triplet that exceeds the target nowhere, as none of those can do harm.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        x, y, z = target
        harmless = [(a, b, c) for a, b, c in triplets if a <= x and b <= y and c <= z]
        return [max(place) for place in zip(*harmless)] == target
