# judge: expect AC, TLE
# Compares each node with all that came before it.
from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen: list[ListNode] = []
        while head:
            if any(node is head for node in seen):
                return True
            seen.append(head)
            head = head.next
        return False
