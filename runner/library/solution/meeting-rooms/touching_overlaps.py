# judge: expect WA
# Rejects a meeting that starts just as another ends.
class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        meetings = sorted(intervals)
        return all(a[1] < b[0] for a, b in zip(meetings, meetings[1:]))
