# In descending order, the papers that count are those cited at least as often as their rank.
class Solution:
    def hIndex(self, citations: list[int]) -> int:
        ranked = enumerate(sorted(citations, reverse=True), start=1)
        return sum(count >= rank for rank, count in ranked)
