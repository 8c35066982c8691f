# Goes down to the first node whose value lies between the two.


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = sorted((p.val, q.val))
        while not low <= root.val <= high:
            root = root.left if root.val > high else root.right
        return root
