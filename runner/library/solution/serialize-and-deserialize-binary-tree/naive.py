# judge: expect AC, TLE
# Writes each node's value beside its path from the root.
from __future__ import annotations

import json


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        values = {}

        def visit(node: TreeNode | None, path: str) -> None:
            if node:
                values[path] = node.val
                visit(node.left, path + "L")
                visit(node.right, path + "R")

        visit(root, "")
        return json.dumps(values)

    def deserialize(self, data: str) -> TreeNode | None:
        values = json.loads(data)

        def build(path: str) -> TreeNode | None:
            if path not in values:
                return None
            return TreeNode(values[path], build(path + "L"), build(path + "R"))

        return build("")
