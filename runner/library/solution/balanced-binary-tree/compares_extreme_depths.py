# judge: expect WA
# Demands that all branches end within one level, which is stricter than balance.
from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def depths(node: TreeNode | None) -> set[int]:
            return {1 + d for d in depths(node.left) | depths(node.right)} if node else {0}

        found = depths(root)
        return max(found) - min(found) <= 1
