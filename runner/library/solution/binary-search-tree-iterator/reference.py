# Keeps a stack of the nodes whose left subtrees are being visited.
from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.pending: list[TreeNode] = []
        self._descend(root)

    def next(self) -> int:
        node = self.pending.pop()
        self._descend(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.pending)

    def _descend(self, node: TreeNode | None) -> None:
        while node:
            self.pending.append(node)
            node = node.left
