# judge: expect AC, TLE
# Lets the right subtree's view hide the top of the left subtree's.
from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        if root is None:
            return []
        left, right = self.rightSideView(root.left), self.rightSideView(root.right)
        return [root.val, *right, *left[len(right) :]]
