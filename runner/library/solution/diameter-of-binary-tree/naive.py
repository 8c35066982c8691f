# judge: expect AC, TLE
# Measures every pair of nodes by comparing their routes from the root.
from __future__ import annotations

from os.path import commonprefix


def routes(node: TreeNode | None, route: str) -> list[str]:
    if node is None:
        return []
    return [route, *routes(node.left, route + "L"), *routes(node.right, route + "R")]


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        nodes = routes(root, "")
        return max(len(a) + len(b) - 2 * len(commonprefix([a, b])) for a in nodes for b in nodes)
