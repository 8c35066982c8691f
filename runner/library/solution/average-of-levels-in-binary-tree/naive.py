# judge: expect AC, TLE
# Walks the tree again for each depth.
from __future__ import annotations


class Solution:
    def averageOfLevels(self, root: TreeNode | None) -> list[float]:
        def level(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            if depth == 0:
                return [node.val]
            return level(node.left, depth - 1) + level(node.right, depth - 1)

        averages: list[float] = []
        while row := level(root, len(averages)):
            averages.append(sum(row) / len(row))
        return averages
