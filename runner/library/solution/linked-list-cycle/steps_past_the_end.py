# judge: expect RE
# Takes two steps without checking that the first leads anywhere.
from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
