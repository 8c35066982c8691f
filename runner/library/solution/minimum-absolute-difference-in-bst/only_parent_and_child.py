# judge: expect WA
# Compares each node only with its children.
class Solution:
    def getMinimumDifference(self, root: TreeNode) -> int:
        return min(
            (
                min(abs(root.val - child.val), self.getMinimumDifference(child))
                for child in (root.left, root.right)
                if child
            ),
            default=10**9,
        )
