# judge: expect WA
# Does not count a node as its own ancestor.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        parents = {root: root}
        queue = [root]
        for node in queue:
            for child in node.left, node.right:
                if child:
                    parents[child] = node
                    queue.append(child)
        above_p = {root}
        while p is not root:
            p = parents[p]
            above_p.add(p)
        q = parents[q]
        while q not in above_p:
            q = parents[q]
        return q
