# judge: expect WA
# Looks for a cousin only under the parent's nearest neighbour.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if root is None:
            return None
        other = root.next
        cousin = (other.left or other.right) if other else None
        if root.left:
            root.left.next = root.right or cousin
        if root.right:
            root.right.next = cousin
        self.connect(root.right)
        self.connect(root.left)
        return root
