# judge: expect AC, TLE
# Writes out both trees and compares the texts.
from __future__ import annotations


def text(node: TreeNode | None) -> str:
    return "." if node is None else f"({text(node.left)} {node.val} {text(node.right)})"


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        return text(p) == text(q)
