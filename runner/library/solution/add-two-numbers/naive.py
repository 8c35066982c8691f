# judge: expect AC, TLE
# Turns both lists into numbers, and their sum into a list.
from __future__ import annotations


def number(node: ListNode | None) -> int:
    return 0 if node is None else int(node.val) + 10 * number(node.next)


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        head = None
        for digit in str(number(l1) + number(l2)):
            head = ListNode(int(digit), head)
        return head
