# judge: expect WA
# Takes a next value of 0 for the end.
from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        def descending(node: TreeNode | None) -> list[int]:
            return [*descending(node.right), node.val, *descending(node.left)] if node else []

        self.values = descending(root)

    def next(self) -> int:
        return self.values.pop()

    def hasNext(self) -> bool:
        return bool(self.values and self.values[-1])
