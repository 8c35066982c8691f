# judge: expect WA
# Marks a missing child with -1, which is also a value.
from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        if root is None:
            return "-1"
        return f"{root.val} {self.serialize(root.left)} {self.serialize(root.right)}"

    def deserialize(self, data: str) -> TreeNode | None:
        values = map(int, data.split())

        def read() -> TreeNode | None:
            value = next(values)
            return None if value == -1 else TreeNode(value, read(), read())

        return read()
