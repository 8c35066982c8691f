# judge: expect WA
# Collects the values in a set.
from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        values = set()
        while head:
            values.add(head.val)
            head = head.next
        for value in sorted(values, reverse=True):
            head = ListNode(value, head)
        return head
