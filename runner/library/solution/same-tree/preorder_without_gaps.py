# judge: expect WA
# Compares the values in preorder, which does not fix the shape.
from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def values(node: TreeNode | None) -> list[int]:
            return [node.val, *values(node.left), *values(node.right)] if node else []

        return values(p) == values(q)
