# judge: expect WA
# Assumes that each edge joins two components until only one is left.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        return max(n - len(edges), 1)
