# judge: expect AC, TLE
# Counts each value, and builds a new list of those that appear once.
from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        result = None
        for value in reversed(values):
            if values.count(value) == 1:
                result = ListNode(value, result)
        return result
