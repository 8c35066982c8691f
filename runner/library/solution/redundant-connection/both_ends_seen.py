# judge: expect WA
# Takes any edge between two nodes that it has seen for part of a cycle.
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        seen: set[int] = set()
        last = []
        for edge in edges:
            if seen.issuperset(edge):
                last = edge
            seen.update(edge)
        return last
