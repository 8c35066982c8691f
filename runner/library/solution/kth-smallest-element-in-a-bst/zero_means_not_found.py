# judge: expect WA
# Takes an answer of 0 from the left subtree for no answer.
from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def visit(node: TreeNode | None) -> int:
            nonlocal k
            if node is None:
                return 0
            if found := visit(node.left):
                return found
            k -= 1
            return node.val if k <= 0 else visit(node.right)

        return visit(root)
