# judge: expect WA, RE
# Cuts the list even if k is a multiple of its length, and then has no new head.
from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None or k == 0:
            return head
        nodes = [head]
        while nodes[-1].next:
            nodes.append(nodes[-1].next)
        tail = nodes[-1 - k % len(nodes)]
        front: ListNode | None = tail.next
        nodes[-1].next = head
        tail.next = None
        return front
