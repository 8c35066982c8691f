# judge: expect RE
# On equal values the heap compares the nodes themselves, which have no order.
from __future__ import annotations

import heapq


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        heap = [(node.val, node) for node in lists if node]
        heapq.heapify(heap)
        front = tail = ListNode()
        while heap:
            _, node = heapq.heappop(heap)
            tail.next = node
            tail = node
            if node.next:
                heapq.heappush(heap, (node.next.val, node.next))
        head: ListNode | None = front.next
        return head
