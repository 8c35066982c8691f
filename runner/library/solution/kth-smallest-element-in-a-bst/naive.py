# judge: expect AC, TLE
# Collects all values and sorts them.
from __future__ import annotations


def values(node: TreeNode | None) -> list[int]:
    return [] if node is None else [node.val, *values(node.left), *values(node.right)]


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        return sorted(values(root))[k - 1]
