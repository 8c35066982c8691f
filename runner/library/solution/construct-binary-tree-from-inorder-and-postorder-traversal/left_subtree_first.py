# judge: expect WA, RE
# Builds the left subtree first, although the next root belongs to the right one.
from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        place = {value: i for i, value in enumerate(inorder)}
        roots = reversed(postorder)

        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            node = TreeNode(next(roots))
            node.left = build(start, place[node.val])
            node.right = build(place[node.val] + 1, end)
            return node

        return build(0, len(inorder))
