# judge: expect WA
# Gives an empty tree one empty level.
from __future__ import annotations


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root]
        while level:
            nodes = [node for node in level if node]
            rows.append([node.val for node in nodes])
            level = [child for node in nodes for child in (node.left, node.right) if child]
        return rows
