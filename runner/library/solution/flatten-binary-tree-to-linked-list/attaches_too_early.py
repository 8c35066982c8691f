# judge: expect WA
# Hangs the right subtree on the left child, not on the end of its chain.
from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        while root:
            if root.left:
                if root.right:
                    root.left.right = root.right
                root.left, root.right = None, root.left
            root = root.right
