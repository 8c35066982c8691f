# Walks the tree in order with a stack, and stops at the kth node.
from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        waiting = []
        while True:
            while root:
                waiting.append(root)
                root = root.left
            node = waiting.pop()
            k -= 1
            if k == 0:
                return node.val
            root = node.right
