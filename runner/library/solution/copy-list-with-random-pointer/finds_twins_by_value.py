# judge: expect WA
# Looks up the target of a link by its value, which may repeat.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        twins = [Node(node.val) for node in nodes]
        by_value = {twin.val: twin for twin in twins}
        for node, twin, following in zip(nodes, twins, [*twins[1:], None]):
            twin.next = following
            twin.random = node.random and by_value[node.random.val]
        return twins[0] if twins else None
