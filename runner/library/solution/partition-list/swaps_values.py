# judge: expect WA
# Partitions by swapping, as quicksort does, which reorders the second group.
from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        boundary = node = head
        while node and boundary:
            if node.val < x:
                node.val, boundary.val = boundary.val, node.val
                boundary = boundary.next
            node = node.next
        return head
