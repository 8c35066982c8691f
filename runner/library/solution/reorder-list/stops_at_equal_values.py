# judge: expect WA
# Takes two ends with equal values for the middle of the list.
from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        i, j = 0, len(nodes) - 1
        while i + 1 < j and nodes[i].val != nodes[j].val:
            nodes[i].next, nodes[j].next = nodes[j], nodes[i + 1]
            i, j = i + 1, j - 1
        nodes[j].next = None
