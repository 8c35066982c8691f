# judge: expect WA
# Hands both branches up to the parent, where a path can use only one.
from __future__ import annotations


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        return sum(
            1 + self.diameterOfBinaryTree(child) for child in (root.left, root.right) if child
        )
