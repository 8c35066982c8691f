# Sorts the nodes in an array, and links them again from the back.
from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for node in sorted(nodes, key=lambda node: node.val, reverse=True):
            node.next = head
            head = node
        return head
