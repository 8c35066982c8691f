# judge: expect WA
# Follows links in the right subtree before they are set.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if root is None:
            return None
        other = root.next
        while other and not (other.left or other.right):
            other = other.next
        cousin = (other.left or other.right) if other else None
        if root.left:
            root.left.next = root.right or cousin
        if root.right:
            root.right.next = cousin
        self.connect(root.left)
        self.connect(root.right)
        return root
