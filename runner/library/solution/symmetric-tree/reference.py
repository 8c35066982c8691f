# Two trees mirror each other if their roots agree and their outer and inner subtrees do.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def mirrors(a: TreeNode | None, b: TreeNode | None) -> bool:
            if a is None or b is None:
                return a is b
            return a.val == b.val and mirrors(a.left, b.right) and mirrors(a.right, b.left)

        return root is None or mirrors(root.left, root.right)
