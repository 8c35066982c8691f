# judge: expect AC, TLE
# Lists the whole traversal first.
from __future__ import annotations


def inorder(node: TreeNode | None) -> list[int]:
    return [*inorder(node.left), node.val, *inorder(node.right)] if node else []


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.values = inorder(root)

    def next(self) -> int:
        return self.values.pop(0)

    def hasNext(self) -> bool:
        return bool(self.values)
