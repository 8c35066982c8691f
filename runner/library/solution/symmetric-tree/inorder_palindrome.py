# judge: expect WA
# Checks only that the values in order read the same backwards.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def inorder(node: TreeNode | None) -> list[int]:
            return [*inorder(node.left), node.val, *inorder(node.right)] if node else []

        values = inorder(root)
        return values == values[::-1]
