# judge: expect WA
# Relinks the sorted nodes, but does not end the list at the last one.
from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        nodes.sort(key=lambda node: node.val)
        for node, after in zip(nodes, nodes[1:]):
            node.next = after
        return nodes[0] if nodes else None
