# Hands each subtree the open range in which its values must lie.
from __future__ import annotations

from math import inf


def within(node: TreeNode | None, low: float, high: float) -> bool:
    if node is None:
        return True
    return (
        low < node.val < high
        and within(node.left, low, node.val)
        and within(node.right, node.val, high)
    )


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        return within(root, -inf, inf)
