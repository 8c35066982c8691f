# judge: expect AC, TLE
# Reverses a slice of the values.
from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        nodes = []
        node = head
        while node:
            nodes.append(node)
            node = node.next
        part = nodes[left - 1 : right]
        for each, value in zip(part, [each.val for each in reversed(part)]):
            each.val = value
        return head
