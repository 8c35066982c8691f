# judge: expect WA
# Takes equal heights of the subtrees to mean that both are perfect.
from __future__ import annotations


def height(node: TreeNode | None) -> int:
    return 1 + height(node.left) if node else 0


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        left, right = height(root.left), height(root.right)
        if left == right:
            return (2 << left) - 1
        return (1 << right) + self.countNodes(root.left)
