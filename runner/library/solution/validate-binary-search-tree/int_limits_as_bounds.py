# judge: expect WA
# Starts from an open range that leaves out the lowest and the highest int.
from __future__ import annotations


def within(node: TreeNode | None, low: int, high: int) -> bool:
    if node is None:
        return True
    return (
        low < node.val < high
        and within(node.left, low, node.val)
        and within(node.right, node.val, high)
    )


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        return within(root, -(2**31), 2**31 - 1)
