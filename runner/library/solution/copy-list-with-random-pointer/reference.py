# Makes a twin of every node first, and then links the twins.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        if head is None:
            return None
        twins: dict[Node, Node] = {}
        node = head
        while node:
            twins[node] = Node(node.val)
            node = node.next
        for node, twin in twins.items():
            twin.next = twins.get(node.next)
            twin.random = twins.get(node.random)
        return twins[head]
