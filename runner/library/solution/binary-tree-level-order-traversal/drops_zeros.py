# judge: expect WA
# Tests a value for truth, and so takes 0 for a missing node.
from __future__ import annotations


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows = []
        level = [root] if root else []
        while level:
            rows.append([node.val for node in level if node.val])
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
