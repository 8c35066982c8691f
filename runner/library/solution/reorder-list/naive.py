# judge: expect AC, TLE
# Takes nodes from the front and the back of an array in turn.
from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        order = [nodes.pop(-1 if turn % 2 else 0) for turn in range(len(nodes))]
        for node, following in zip(order, order[1:]):
            node.next = following
        order[-1].next = None
