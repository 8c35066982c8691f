# Counts the nodes, then reverses each group by moving its nodes to its front one by one.
from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        length = 0
        node = head
        while node:
            length += 1
            node = node.next
        anchor = before = ListNode(0, head)
        for _ in range(length // k):
            tail = before.next
            for _ in range(k - 1):
                moved = tail.next
                tail.next = moved.next
                moved.next = before.next
                before.next = moved
            before = tail
        head = anchor.next
        return head
