# judge: expect TLE
# Walks the whole rest of the list for each node that it moves.
from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        while head and head.next and head.next.next:
            before = head
            while before.next.next:
                before = before.next
            last, before.next = before.next, None
            last.next, head.next = head.next, last
            head = last.next
