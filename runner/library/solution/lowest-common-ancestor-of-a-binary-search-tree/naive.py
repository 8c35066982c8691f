# judge: expect AC, TLE
# Searches whole subtrees for both nodes, without using the order of the values.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def holds(node: TreeNode | None, wanted: TreeNode) -> bool:
            return node is not None and (
                node.val == wanted.val or holds(node.left, wanted) or holds(node.right, wanted)
            )

        for child in (root.left, root.right):
            if holds(child, p) and holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
