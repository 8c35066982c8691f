# Walks level by level, and divides each exact sum by the width.
from __future__ import annotations


class Solution:
    def averageOfLevels(self, root: TreeNode | None) -> list[float]:
        means = []
        level = [root] if root else []
        while level:
            means.append(sum(node.val for node in level) / len(level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return means
