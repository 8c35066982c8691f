# judge: expect RE
# Starts at the head, so it runs off the list when the head has to go.
from __future__ import annotations


class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        anchor = ListNode(0, head)
        lead = trail = anchor.next
        for _ in range(n):
            lead = lead.next
        while lead.next:
            lead, trail = lead.next, trail.next
        trail.next = trail.next.next
        rest: ListNode | None = anchor.next
        return rest
