# judge: expect WA
# Puts values equal to x in the first group.
from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        low = low_tail = ListNode()
        high = high_tail = ListNode()
        while head:
            if head.val <= x:
                low_tail.next = head
                low_tail = head
            else:
                high_tail.next = head
                high_tail = head
            head = head.next
        high_tail.next = None
        low_tail.next = high.next
        first: ListNode | None = low.next
        return first
