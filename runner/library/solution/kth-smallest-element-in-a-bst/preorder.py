# judge: expect WA
# Lists each node before its left subtree.
from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def values(node: TreeNode | None) -> list[int]:
            return [node.val, *values(node.left), *values(node.right)] if node else []

        return values(root)[k - 1]
