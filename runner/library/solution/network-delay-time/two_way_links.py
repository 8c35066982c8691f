# judge: expect WA
# Lets the signal travel against a link.
import heapq
from collections import defaultdict


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        edges = defaultdict(list)
        for source, target, delay in times:
            edges[source].append((target, delay))
            edges[target].append((source, delay))
        arrival: dict[int, int] = {}
        heap = [(0, k)]
        while heap:
            time, node = heapq.heappop(heap)
            if node not in arrival:
                arrival[node] = time
                for target, delay in edges[node]:
                    heapq.heappush(heap, (time + delay, target))
        return max(arrival.values()) if len(arrival) == n else -1
