# judge: expect AC, TLE
# Puts each value at the front of a new list.
from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        result = None
        while head:
            result = ListNode(head.val, result)
            head = head.next
        return result
