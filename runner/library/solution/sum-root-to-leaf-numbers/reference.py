# Carries the number spelt so far down to the leaves.
from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node: TreeNode | None, prefix: int) -> int:
            if node is None:
                return 0
            number = prefix * 10 + node.val
            if node.left is None and node.right is None:
                return number
            return total(node.left, number) + total(node.right, number)

        return total(root, 0)
