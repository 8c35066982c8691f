# Moves each node in turn to the front of a new list.
from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        result = None
        while head:
            rest = head.next
            head.next = result
            result, head = head, rest
        return result
