# Finds the end of each run, and keeps the runs of one node.
from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        before = tail = ListNode()
        while head:
            last = head
            while last.next and last.next.val == head.val:
                last = last.next
            if last is head:
                tail.next = head
                tail = head
            head = last.next
        tail.next = None
        result: ListNode | None = before.next
        return result
