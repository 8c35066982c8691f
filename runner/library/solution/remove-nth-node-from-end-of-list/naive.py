# judge: expect AC, TLE
# Deletes from an array of the values, and builds a new list.
from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        del values[-n]
        result = None
        for value in reversed(values):
            result = ListNode(value, result)
        return result
