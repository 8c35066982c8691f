# judge: expect AC, TLE
# Filters the values twice, and builds a new list.
from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        result = None
        for value in reversed([v for v in values if v < x] + [v for v in values if v >= x]):
            result = ListNode(value, result)
        return result
