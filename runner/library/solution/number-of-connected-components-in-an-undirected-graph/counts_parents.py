# judge: expect WA
# Counts the different parents, not the different roots.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def root(node: int) -> int:
            if parent[node] != node:
                parent[node] = root(parent[node])
            return parent[node]

        for a, b in edges:
            parent[root(b)] = root(a)
        return len(set(parent))
