# Each node is the top of a path made of the best downward paths of its two children.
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
            return max(0, node.val + max(left, right))

        downward(root)
        return best
