# The answer is the node at which the searches for p and q first meet on their way up.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        def search(node: TreeNode | None) -> TreeNode | None:
            if node is None or node is p or node is q:
                return node
            left, right = search(node.left), search(node.right)
            return node if left and right else left or right

        return search(root)
