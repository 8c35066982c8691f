# judge: expect WA
# Counts a number at every missing child and halves the sum, so inner nodes count too.
from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node: TreeNode | None, prefix: int) -> int:
            if node is None:
                return prefix
            number = prefix * 10 + node.val
            return total(node.left, number) + total(node.right, number)

        return total(root, 0) // 2
