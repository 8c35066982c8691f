# judge: expect WA
# Leaves a full group alone if it ends the list.
from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        for i in range(0, len(values) - k, k):
            values[i : i + k] = values[i : i + k][::-1]
        for value in reversed(values):
            head = ListNode(value, head)
        return head
