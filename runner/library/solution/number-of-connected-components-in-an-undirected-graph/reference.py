# Union-find: each edge between two groups makes them one.
class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        parent = list(range(n))

        def root(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        for a, b in edges:
            parent[root(a)] = root(b)
        return len({root(node) for node in range(n)})
