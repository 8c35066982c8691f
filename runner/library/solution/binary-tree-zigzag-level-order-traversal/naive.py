# judge: expect AC, TLE
# Walks the tree again for each depth.
from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def level(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            if depth == 0:
                return [node.val]
            return level(node.left, depth - 1) + level(node.right, depth - 1)

        rows: list[list[int]] = []
        while row := level(root, len(rows)):
            rows.append(row[::-1] if len(rows) % 2 else row)
        return rows
