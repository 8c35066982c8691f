# judge: expect WA
# Begins with a maximum of 0, which hides negative good nodes.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count(node: TreeNode, highest: int) -> int:
            children = [child for child in (node.left, node.right) if child]
            return (node.val >= highest) + sum(
                count(child, max(highest, node.val)) for child in children
            )

        return count(root, 0)
