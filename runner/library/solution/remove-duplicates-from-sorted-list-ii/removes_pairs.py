# judge: expect WA
# Removes equal nodes two at a time, which leaves one of an odd run.
from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        if head is None or head.next is None:
            return head
        if head.val == head.next.val:
            return self.deleteDuplicates(head.next.next)
        head.next = self.deleteDuplicates(head.next)
        return head
