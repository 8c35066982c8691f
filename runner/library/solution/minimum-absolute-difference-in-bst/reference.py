# The closest values are neighbours in the in-order walk.
from __future__ import annotations


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        values = []

        def walk(node: TreeNode | None) -> None:
            if node:
                walk(node.left)
                values.append(node.val)
                walk(node.right)

        walk(root)
        return min(b - a for a, b in zip(values, values[1:]))
