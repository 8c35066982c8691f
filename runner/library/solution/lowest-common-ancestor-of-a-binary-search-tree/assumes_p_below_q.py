# judge: expect WA, RE
# Assumes that p has the smaller value.


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = p.val, q.val
        while not low <= root.val <= high:
            root = root.left if root.val > high else root.right
        return root
