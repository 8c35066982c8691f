# Limits the depth of the tree.
class Validator:
    def validate(self, root: TreeNode) -> str:
        level = [root]
        for _ in range(10):
            level = [child for node in level for child in (node.left, node.right) if child]
        return "the tree must have at most 10 levels" if level else ""
