# judge: expect WA
# Takes a repeated value for a repeated node.
from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen = set()
        while head:
            if head.val in seen:
                return True
            seen.add(head.val)
            head = head.next
        return False
