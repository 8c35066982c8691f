# judge: expect AC, TLE
# Compares each node with all of its descendants.
from __future__ import annotations


def values(node: TreeNode | None) -> list[int]:
    return [node.val, *values(node.left), *values(node.right)] if node else []


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        if root is None:
            return True
        return (
            all(value < root.val for value in values(root.left))
            and all(value > root.val for value in values(root.right))
            and self.isValidBST(root.left)
            and self.isValidBST(root.right)
        )
