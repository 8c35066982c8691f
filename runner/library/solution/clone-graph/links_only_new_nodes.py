# judge: expect WA
# Copies only the edges by which it first reaches a node, and so loses every cycle.
from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        copies = {node.val: Node(node.val)}
        queue = [node]
        for current in queue:
            for neighbor in current.neighbors:
                if neighbor.val not in copies:
                    copies[neighbor.val] = Node(neighbor.val, [copies[current.val]])
                    copies[current.val].neighbors.append(copies[neighbor.val])
                    queue.append(neighbor)
        return copies[node.val]
