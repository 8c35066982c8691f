# judge: expect WA
# Searches one preorder text in the other, where "7" matches the end of "37".
from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def text(node: TreeNode | None) -> str:
            return f"{node.val},{text(node.left)},{text(node.right)}" if node else "#"

        return text(subRoot) in text(root)
