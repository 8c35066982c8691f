# judge: expect WA
# Counts the perfect right subtree with the height of the left one.
from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 1 + height(node.left) if node else 0


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        left, right = height(root.left), height(root.right)
        rest = root.right if left == right else root.left
        return (1 << left) + self.countNodes(rest)
