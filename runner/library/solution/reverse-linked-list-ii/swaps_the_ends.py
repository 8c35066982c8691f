# judge: expect WA
# Swaps the two ends of the stretch, and leaves its inside alone.
from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        first, last = nodes[left - 1], nodes[right - 1]
        first.val, last.val = last.val, first.val
        return nodes[0]
