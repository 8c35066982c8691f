# judge: expect AC, TLE
# Filters both traversals into those of the two subtrees.
from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        if not inorder:
            return None
        at = inorder.index(postorder[-1])
        left, right = (
            self.buildTree(side, [value for value in postorder if value in side])
            for side in (inorder[:at], inorder[at + 1 :])
        )
        return TreeNode(inorder[at], left, right)
