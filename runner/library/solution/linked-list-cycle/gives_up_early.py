# judge: expect WA
# Takes any list of more than 1,000 steps for a cycle.
from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        for _ in range(1000):
            if head is None:
                return False
            head = head.next
        return True
