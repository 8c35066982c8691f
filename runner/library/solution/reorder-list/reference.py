# Collects the nodes, and relinks them alternately from the front and from the back.
from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        order = [node for pair in zip(nodes, reversed(nodes)) for node in pair][: len(nodes)]
        for node, following in zip(order, order[1:]):
            node.next = following
        order[-1].next = None
