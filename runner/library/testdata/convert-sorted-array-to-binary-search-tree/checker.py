# Accepts any balanced tree whose values, from left to right, are nums.
from __future__ import annotations


class Checker:
    def check(self, nums: list[int], expected: TreeNode | None, received: TreeNode | None) -> str:
        values: list[int] = []
        lopsided: list[int] = []

        def height(node: TreeNode | None) -> int:
            if node is None:
                return 0
            left = height(node.left)
            values.append(node.val)
            right = height(node.right)
            if abs(left - right) > 1:
                lopsided.append(node.val)
            return 1 + max(left, right)

        height(received)
        if values != nums:
            return "the tree's values, from left to right, are not nums"
        if lopsided:
            return f"the subtrees of {lopsided[0]} differ in height by more than one"
        return ""
