# The longest path that turns at a node is as long as its two subtrees are high.
from __future__ import annotations


def height_and_diameter(node: TreeNode | None) -> tuple[int, int]:
    if node is None:
        return 0, 0
    left, within_left = height_and_diameter(node.left)
    right, within_right = height_and_diameter(node.right)
    return 1 + max(left, right), max(left + right, within_left, within_right)


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        return height_and_diameter(root)[1]
