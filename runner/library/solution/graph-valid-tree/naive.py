# judge: expect AC, TLE
# Checks that the graph is connected, and that it needs every edge for that.
def connected(n: int, edges: list[list[int]]) -> bool:
    reached = {0}
    for _ in edges:
        for edge in edges:
            if reached.intersection(edge):
                reached.update(edge)
    return len(reached) == n


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        return connected(n, edges) and not any(
            connected(n, edges[:i] + edges[i + 1 :]) for i in range(len(edges))
        )
