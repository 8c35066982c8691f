# judge: expect AC, TLE
# Compares each node with the whole path above it.
from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode | None, above: list[int]) -> int:
            if node is None:
                return 0
            good = all(value <= node.val for value in above)
            path = [*above, node.val]
            return good + count(node.left, path) + count(node.right, path)

        return count(root, [])
