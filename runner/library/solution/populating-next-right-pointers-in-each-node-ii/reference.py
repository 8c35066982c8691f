# Links one level at a time, and collects the next from its children.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        level = [root] if root else []
        while level:
            for node, neighbour in zip(level, level[1:]):
                node.next = neighbour
            level = [child for node in level for child in (node.left, node.right) if child]
        return root
