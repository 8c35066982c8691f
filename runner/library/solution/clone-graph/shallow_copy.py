# judge: expect WA
# Copies the first node, and links it to the original neighbors.
from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        return Node(node.val, list(node.neighbors)) if node else None
