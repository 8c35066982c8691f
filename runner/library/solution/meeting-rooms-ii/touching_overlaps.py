# judge: expect WA
# Handles a start before an end at the same time.
from itertools import accumulate


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = [(start, 1) for start, _ in intervals] + [(end, -1) for _, end in intervals]
        events.sort(key=lambda event: event[0])
        return max(accumulate(change for _, change in events))
