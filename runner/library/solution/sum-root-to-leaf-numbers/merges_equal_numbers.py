# judge: expect WA
# Collects the numbers in a set.
from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def numbers(node: TreeNode | None, prefix: int) -> set[int]:
            if node is None:
                return set()
            number = prefix * 10 + node.val
            return numbers(node.left, number) | numbers(node.right, number) or {number}

        return sum(numbers(root, 0))
