# judge: expect WA
# Checks that the halves are equal, not that they are mirrored.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def same(a: TreeNode | None, b: TreeNode | None) -> bool:
            if a is None or b is None:
                return a is b
            return a.val == b.val and same(a.left, b.left) and same(a.right, b.right)

        return root is None or same(root.left, root.right)
