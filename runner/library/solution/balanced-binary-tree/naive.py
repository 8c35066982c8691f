# judge: expect AC, TLE
# Measures both subtrees of every node anew.
from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 0 if node is None else 1 + max(height(node.left), height(node.right))


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        if root is None:
            return True
        if abs(height(root.left) - height(root.right)) > 1:
            return False
        return self.isBalanced(root.left) and self.isBalanced(root.right)
