# judge: expect RE
# Takes k modulo the length of an empty list.
from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        k %= len(nodes)
        nodes[-1].next = nodes[0]
        nodes[-k - 1].next = None
        return nodes[-k]
