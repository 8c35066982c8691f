# judge: expect WA
# Splits the values by size, as if the tree were a search tree.
from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        root = preorder[0]
        left = self.buildTree([value for value in preorder if value < root], inorder)
        right = self.buildTree([value for value in preorder if value > root], inorder)
        return TreeNode(root, left, right)
