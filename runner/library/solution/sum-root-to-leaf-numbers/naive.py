# judge: expect AC, TLE
# Writes out every path as text.
from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def paths(node: TreeNode | None) -> list[str]:
            if node is None:
                return []
            below = paths(node.left) + paths(node.right)
            return [str(node.val) + rest for rest in below or [""]]

        return sum(int(path) for path in paths(root))
