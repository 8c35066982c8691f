# Takes roots from the preorder, and splits the range of the inorder at each.
from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        position = {value: i for i, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            value = next(roots)
            return TreeNode(value, build(start, position[value]), build(position[value] + 1, end))

        return build(0, len(inorder))
