# judge: expect WA
# Lets a path end at any node that lacks a child.
from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        if root is None:
            return False
        rest = targetSum - root.val
        if rest == 0 and (root.left is None or root.right is None):
            return True
        return self.hasPathSum(root.left, rest) or self.hasPathSum(root.right, rest)
