# judge: expect AC, TLE
# Goes down while one child's subtree holds both nodes.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def holds(node: TreeNode | None, wanted: TreeNode) -> bool:
            if node is None:
                return False
            return node is wanted or holds(node.left, wanted) or holds(node.right, wanted)

        for child in (root.left, root.right):
            if holds(child, p) and holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
