# judge: expect WA
# Takes a previous value of 0 for none at all.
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
        return min((b - a for a, b in zip(values, values[1:]) if a), default=10**9)
