# judge: expect WA
# Assumes that no interval starts below zero.


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        free_from = 0
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start < free_from:
                removed += 1
            else:
                free_from = end
        return removed
