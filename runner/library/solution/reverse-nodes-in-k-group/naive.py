# judge: expect AC, TLE
# Reverses slices of an array of the nodes, and links them anew.
from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        nodes: list[ListNode] = []
        while head:
            nodes.append(head)
            head = head.next
        for start in range(0, len(nodes) - k + 1, k):
            nodes[start : start + k] = nodes[start : start + k][::-1]
        for node in reversed(nodes):
            node.next = head
            head = node
        return head
