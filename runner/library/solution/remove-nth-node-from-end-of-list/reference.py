# Walk two pointers that are n nodes apart until the leading one is at the last node.
from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        lead = trail = anchor = ListNode(0, head)
        for _ in range(n):
            lead = lead.next
        while lead.next:
            lead, trail = lead.next, trail.next
        trail.next = trail.next.next
        rest: ListNode | None = anchor.next
        return rest
