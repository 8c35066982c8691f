# judge: expect RE
# Reads the value of an empty tree.
from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        rows: list[list[int]] = []
        level = [root] if root else []
        while level or not rows:
            row = [level[0].val] + [node.val for node in level[1:]]
            rows.append(row[::-1] if len(rows) % 2 else row)
            level = [child for node in level for child in (node.left, node.right) if child]
        return rows
