# judge: expect AC, TLE
# Writes out every subtree, and compares the texts.
from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def text(node: TreeNode | None) -> str:
            return "." if node is None else f"({text(node.left)} {node.val} {text(node.right)})"

        def nodes(node: TreeNode | None) -> list[TreeNode]:
            return [] if node is None else [node, *nodes(node.left), *nodes(node.right)]

        return text(subRoot) in [text(node) for node in nodes(root)]
