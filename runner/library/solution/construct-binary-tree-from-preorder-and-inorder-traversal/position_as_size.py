# judge: expect WA, RE
# Takes the root's place in the whole inorder for the size of its left subtree.
from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        size = inorder.index(preorder[0])
        left = self.buildTree(preorder[1 : size + 1], inorder)
        right = self.buildTree(preorder[size + 1 :], inorder)
        return TreeNode(preorder[0], left, right)
