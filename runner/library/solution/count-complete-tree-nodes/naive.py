# judge: expect AC, TLE
# Visits every node.
from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        return 0 if root is None else 1 + self.countNodes(root.left) + self.countNodes(root.right)
