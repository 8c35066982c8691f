# judge: expect AC, TLE
# Lists all nodes, copies them, and then copies their links.
from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        nodes = [node]
        for known in nodes:
            nodes.extend([other for other in known.neighbors if other not in nodes])
        copies = [Node(known.val) for known in nodes]
        for known, copy in zip(nodes, copies):
            copy.neighbors = [copies[nodes.index(other)] for other in known.neighbors]
        return copies[0]
