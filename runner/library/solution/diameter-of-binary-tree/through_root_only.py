# judge: expect WA
# Assumes that the longest path passes through the root.
from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 0 if node is None else 1 + max(height(node.left), height(node.right))


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        return height(root.left) + height(root.right) if root else 0
