# judge: expect AC, TLE
# Walks the tree afresh for each depth.
from __future__ import annotations


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def at_depth(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            if depth == 0:
                return [node.val]
            return at_depth(node.left, depth - 1) + at_depth(node.right, depth - 1)

        levels: list[list[int]] = []
        while level := at_depth(root, len(levels)):
            levels.append(level)
        return levels
