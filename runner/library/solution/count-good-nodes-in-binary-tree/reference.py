# Carries the greatest value on the path down to each node.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good = 0
        stack = [(root, root.val)]
        while stack:
            node, highest = stack.pop()
            if node.val >= highest:
                good += 1
                highest = node.val
            stack += [(child, highest) for child in (node.left, node.right) if child]
        return good
