# In order of their starts, each meeting must end by the time that the next begins.
class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        meetings = sorted(intervals)
        return all(a[1] <= b[0] for a, b in zip(meetings, meetings[1:]))
