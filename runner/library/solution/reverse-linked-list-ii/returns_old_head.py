# judge: expect WA
# Returns the old head, although it has moved if left is 1.
from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        before = ListNode(0, head)
        for _ in range(left - 1):
            before = before.next
        last = before.next
        for _ in range(right - left):
            moved = last.next
            last.next = moved.next
            moved.next = before.next
            before.next = moved
        return head
