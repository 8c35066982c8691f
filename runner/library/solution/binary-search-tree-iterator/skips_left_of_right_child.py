# judge: expect WA, RE
# Stacks a right child without the nodes to its left.
from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.pending: list[TreeNode] = []
        while root:
            self.pending.append(root)
            root = root.left

    def next(self) -> int:
        node = self.pending.pop()
        if node.right:
            self.pending.append(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.pending)
