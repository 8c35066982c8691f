# In order of start, each meeting takes the room that is free first, or a new one.
from heapq import heappush, heapreplace


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_from: list[int] = []
        for start, end in sorted(intervals):
            if free_from and free_from[0] <= start:
                heapreplace(free_from, end)
            else:
                heappush(free_from, end)
        return len(free_from)
