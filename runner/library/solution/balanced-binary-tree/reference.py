# Computes heights from the leaves up, with None for a subtree that is out of balance.
from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def height(node: TreeNode | None) -> int | None:
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if left is None or right is None or abs(left - right) > 1:
                return None
            return 1 + max(left, right)

        return height(root) is not None
