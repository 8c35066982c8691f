# judge: expect WA
# Moves each left subtree to the right, but leaves the left link in place.
from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        stack = [root] if root else []
        while stack:
            node = stack.pop()
            stack += [child for child in (node.right, node.left) if child]
            node.right = stack[-1] if stack else None
