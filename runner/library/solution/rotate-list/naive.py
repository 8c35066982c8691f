# judge: expect AC, TLE
# Moves each value k places on, around the end.
from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        nodes = []
        node = head
        while node:
            nodes.append(node)
            node = node.next
        for i, value in enumerate([each.val for each in nodes]):
            nodes[(i + k) % len(nodes)].val = value
        return head
