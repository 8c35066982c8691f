# Keeps the intervals on either side, and merges those between them into the new one.
class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        before = [interval for interval in intervals if interval[1] < start]
        after = [interval for interval in intervals if interval[0] > end]
        met = intervals[len(before) : len(intervals) - len(after)]
        if met:
            start, end = min(start, met[0][0]), max(end, met[-1][1])
        return [*before, [start, end], *after]
