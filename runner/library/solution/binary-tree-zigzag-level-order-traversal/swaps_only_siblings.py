# judge: expect WA
# Swaps the children of each node, but does not reverse the order of the parents.
from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in level])
            level = [
                child
                for node in level
                for child in (node.left, node.right)[:: -1 if len(rows) % 2 else 1]
                if child
            ]
        return rows
