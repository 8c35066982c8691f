# judge: expect AC, TLE
# Lists every path from the root to a leaf.
from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        def paths(node: TreeNode | None) -> list[list[int]]:
            if node is None:
                return []
            below = paths(node.left) + paths(node.right)
            return [[node.val, *path] for path in below] or [[node.val]]

        return any(sum(path) == targetSum for path in paths(root))
