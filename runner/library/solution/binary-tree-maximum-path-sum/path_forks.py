# judge: expect WA
# Hands both arms of a node up to its parent.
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
            return max(0, left + node.val + right)

        downward(root)
        return best
