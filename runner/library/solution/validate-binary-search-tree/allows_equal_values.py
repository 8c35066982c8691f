# judge: expect WA
# Accepts values that are in order but not distinct.
from __future__ import annotations


def in_order(node: TreeNode | None) -> list[int]:
    return [] if node is None else [*in_order(node.left), node.val, *in_order(node.right)]


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        values = in_order(root)
        return values == sorted(values)
