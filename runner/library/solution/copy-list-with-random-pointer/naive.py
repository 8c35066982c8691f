# judge: expect AC, TLE
# Searches the list for the position of each link's target.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        copies = [Node(node.val) for node in nodes]
        for node, copy in zip(nodes, copies):
            for target, target_copy in zip(nodes, copies):
                if node.next is target:
                    copy.next = target_copy
                if node.random is target:
                    copy.random = target_copy
        return copies[0] if copies else None
