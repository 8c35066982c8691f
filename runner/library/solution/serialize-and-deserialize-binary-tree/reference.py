# Writes the values in preorder, with a mark for each missing child.
from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        tokens = []
        stack = [root]
        while stack:
            node = stack.pop()
            tokens.append(str(node.val) if node else "#")
            if node:
                stack += [node.right, node.left]
        return " ".join(tokens)

    def deserialize(self, data: str) -> TreeNode | None:
        tokens = iter(data.split())

        def read() -> TreeNode | None:
            token = next(tokens)
            return None if token == "#" else TreeNode(int(token), read(), read())

        return read()
