# judge: expect WA
# Fixes a node's time when a link to it is first seen.
import heapq
from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        edges = defaultdict(list)
        for source, target, delay in times:
            edges[source].append((target, delay))
        arrival = {k: 0}
        heap = [(0, k)]
        while heap:
            time, node = heapq.heappop(heap)
            for target, delay in edges[node]:
                if target not in arrival:
                    arrival[target] = time + delay
                    heapq.heappush(heap, (time + delay, target))
        return max(arrival.values()) if len(arrival) == n else -1
