# judge: expect WA
# Extends a path downward even at a loss.
from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = -1000

        def downward(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = downward(node.left), downward(node.right)
            best = max(best, left + node.val + right)
            return node.val + max(left, right)

        downward(root)
        return best
