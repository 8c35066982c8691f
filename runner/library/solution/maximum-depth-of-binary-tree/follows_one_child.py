# judge: expect WA
# Ignores the right subtree wherever there is a left one.
from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if root is None:
            return 0
        return 1 + self.maxDepth(root.left or root.right)
