# judge: expect WA
# Does not count a node as its own ancestor.


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        while True:
            if max(p.val, q.val) < root.val:
                child = root.left
            elif min(p.val, q.val) > root.val:
                child = root.right
            else:
                return root
            if child in (p, q):
                return root
            root = child
