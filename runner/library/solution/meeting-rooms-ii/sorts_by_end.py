# judge: expect WA
# Hands out the earliest free room in order of end, not of start.
from heapq import heappush, heapreplace


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_from: list[int] = []
        for start, end in sorted(intervals, key=lambda meeting: meeting[1]):
            if free_from and free_from[0] <= start:
                heapreplace(free_from, end)
            else:
                heappush(free_from, end)
        return len(free_from)
