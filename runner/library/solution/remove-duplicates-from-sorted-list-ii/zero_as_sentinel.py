# judge: expect WA
# Takes 0 for the value before the head, and so drops a leading 0.
from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None, previous: int = 0) -> ListNode | None:
        if head is None:
            return None
        repeats = head.val == previous or (head.next and head.next.val == head.val)
        rest = self.deleteDuplicates(head.next, head.val)
        return rest if repeats else ListNode(head.val, rest)
