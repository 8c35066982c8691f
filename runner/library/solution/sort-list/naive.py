# judge: expect AC, TLE
# Swaps the values of every pair of nodes that is out of order.
from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node:
            later = node.next
            while later:
                if later.val < node.val:
                    node.val, later.val = later.val, node.val
                later = later.next
            node = node.next
        return head
