# judge: expect WA, RE
# Splits the values by size, as if this were a search tree.
from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        place = {value: i for i, value in enumerate(sorted(inorder))}
        roots = reversed(postorder)

        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            node = TreeNode(next(roots))
            node.right = build(place[node.val] + 1, end)
            node.left = build(start, place[node.val])
            return node

        return build(0, len(inorder))
