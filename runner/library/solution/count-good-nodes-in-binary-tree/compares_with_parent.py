# judge: expect WA
# Compares a node only with its parent.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        children: list[TreeNode] = [child for child in (root.left, root.right) if child]
        return 1 + sum(self.goodNodes(child) - (child.val < root.val) for child in children)
