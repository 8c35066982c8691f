# judge: expect WA
# Assumes that the meetings are in order.
class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        meetings = intervals
        return all(a[1] <= b[0] for a, b in zip(meetings, meetings[1:]))
