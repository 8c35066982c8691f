# judge: expect WA
# Attaches the rest of the longer list, and lets the carry reach only its first digit.
from __future__ import annotations


class Solution:
    def addTwoNumbers(
        self, l1: ListNode | None, l2: ListNode | None, carry: int = 0
    ) -> ListNode | None:
        if l1 and l2:
            carry, digit = divmod(l1.val + l2.val + carry, 10)
            return ListNode(digit, self.addTwoNumbers(l1.next, l2.next, carry))
        rest = l1 or l2
        if rest is None:
            return ListNode(1) if carry else None
        rest.val += carry
        return rest
