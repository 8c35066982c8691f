# judge: expect WA
# Takes a node of value 0 for a missing one.
from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if root is None or not root.val:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
