# judge: expect AC, TLE
# Compares every pair of nodes.
from __future__ import annotations

from itertools import combinations


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        def values(node: TreeNode | None) -> list[int]:
            return [node.val, *values(node.left), *values(node.right)] if node else []

        return min(abs(a - b) for a, b in combinations(values(root), 2))
