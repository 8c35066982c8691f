# judge: expect AC, TLE
# Treats the tree as a graph, and walks every path from every node.
from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        values: list[int] = []
        neighbors: list[list[int]] = []

        def add(node: TreeNode | None, parent: int) -> None:
            if node is None:
                return
            index = len(values)
            values.append(node.val)
            neighbors.append([])
            if parent >= 0:
                neighbors[index].append(parent)
                neighbors[parent].append(index)
            add(node.left, index)
            add(node.right, index)

        add(root, -1)
        paths = [[i] for i in range(len(values))]
        sums = []
        while paths:
            path = paths.pop()
            sums.append(sum(values[i] for i in path))
            paths += [[*path, i] for i in neighbors[path[-1]] if i not in path]
        return max(sums)
