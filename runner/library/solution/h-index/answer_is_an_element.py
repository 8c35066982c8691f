# judge: expect WA
# Considers only values of h that occur in the array.
class Solution:
    def hIndex(self, citations: list[int]) -> int:
        ranked = enumerate(sorted(citations, reverse=True), start=1)
        return max((count for rank, count in ranked if rank >= count), default=0)
