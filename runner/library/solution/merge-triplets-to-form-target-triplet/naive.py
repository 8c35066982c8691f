# judge: expect AC, TLE
# Lists the merge of every subset.
class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merges: list[list[int]] = []
        for triplet in triplets:
            merges += [[max(pair) for pair in zip(merge, triplet)] for merge in merges]
            merges.append(triplet)
        return target in merges
