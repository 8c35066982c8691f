# judge: expect WA
# Takes a value from a triplet that is too high in another place.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return all(value in place for value, place in zip(target, zip(*triplets)))
