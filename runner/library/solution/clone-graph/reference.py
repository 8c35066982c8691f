# Depth-first search that records each copy before it visits the neighbors.
from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[int, Node] = {}

        def copy(original: Node) -> Node:
            if original.val not in copies:
                made = copies[original.val] = Node(original.val)
                made.neighbors = [copy(neighbor) for neighbor in original.neighbors]
            return copies[original.val]

        return copy(node) if node else None
