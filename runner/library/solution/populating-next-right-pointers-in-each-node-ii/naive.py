# judge: expect AC, TLE
# Lists the nodes in order with their depths, and searches for the next of the same depth.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        def in_order(node: Node | None, depth: int) -> list[tuple[Node, int]]:
            if node is None:
                return []
            return [
                *in_order(node.left, depth + 1),
                (node, depth),
                *in_order(node.right, depth + 1),
            ]

        nodes = in_order(root, 0)
        for i, (node, depth) in enumerate(nodes):
            node.next = next((other for other, level in nodes[i + 1 :] if level == depth), None)
        return root
