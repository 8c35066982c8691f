# Closes the list into a ring, and opens it k places before its head.
from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None:
            return None
        tail, length = head, 1
        while tail.next:
            tail, length = tail.next, length + 1
        tail.next = head
        for _ in range(-k % length):
            tail = tail.next
        head, tail.next = tail.next, None
        return head
