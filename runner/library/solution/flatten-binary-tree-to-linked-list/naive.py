# judge: expect AC, TLE
# Lists the nodes in preorder, then links each to the next.
from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        def preorder(node: TreeNode | None) -> list[TreeNode]:
            return [node, *preorder(node.left), *preorder(node.right)] if node else []

        following = None
        for node in reversed(preorder(root)):
            node.left, node.right = None, following
            following = node
