# judge: expect WA
# Demands more than h citations.
class Solution:
    def hIndex(self, citations: list[int]) -> int:
        ranked = enumerate(sorted(citations, reverse=True), start=1)
        return sum(count > rank for rank, count in ranked)
