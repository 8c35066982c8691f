# In the level order of a complete tree, no node follows a gap.
from __future__ import annotations


class Validator:
    def validate(self, root: TreeNode | None) -> str:
        places = [root]
        for i, node in enumerate(places):
            if node is None:
                return "the tree must be complete" if any(places[i:]) else ""
            places += [node.left, node.right]
        return ""
