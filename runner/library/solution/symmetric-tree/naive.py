# judge: expect AC, TLE
# Writes out the tree and its mirror image, and compares the texts.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def text(node: TreeNode | None, mirrored: bool) -> str:
            if node is None:
                return "."
            left, right = text(node.left, mirrored), text(node.right, mirrored)
            return f"({right} {node.val} {left})" if mirrored else f"({left} {node.val} {right})"

        return text(root, False) == text(root, True)
