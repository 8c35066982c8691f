# judge: expect AC, TLE
# Tries every h.
class Solution:
    def hIndex(self, citations: list[int]) -> int:
        return max(
            h for h in range(len(citations) + 1) if sum(cited >= h for cited in citations) >= h
        )
