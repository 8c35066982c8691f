# judge: expect WA
# Drops an interval at its last point.
from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        waiting = sorted(intervals, key=lambda interval: -interval[0])
        begun: list[tuple[int, int]] = []
        smallest = {}
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heappush(begun, (right - left + 1, right))
            while begun and begun[0][1] <= query:
                heappop(begun)
            smallest[query] = begun[0][0] if begun else -1
        return [smallest[query] for query in queries]
