# judge: expect WA
# Compares the inorder walks, in which gaps and values alternate whatever the shape.
from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def values(node: TreeNode | None) -> list[int | None]:
            return [*values(node.left), node.val, *values(node.right)] if node else [None]

        return values(p) == values(q)
