# judge: expect WA
# Steers by the values, as if the tree were ordered.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        node = root
        while node and (p.val - node.val) * (q.val - node.val) > 0:
            node = node.left if p.val < node.val else node.right
        return node
