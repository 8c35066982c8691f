# judge: expect AC, TLE
# Removes each edge, from the last one on, and looks whether the rest is connected.
class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        for removed in reversed(edges):
            reached = {1}
            for _ in edges:
                for edge in edges:
                    if edge is not removed and reached.intersection(edge):
                        reached.update(edge)
            if len(reached) == len(edges):
                return removed
        return []
