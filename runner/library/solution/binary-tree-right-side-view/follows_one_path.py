# judge: expect WA
# Misses the nodes that lie deeper than the rightmost path.
from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        while root:
            view.append(root.val)
            root = root.right or root.left
        return view
