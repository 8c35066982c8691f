# judge: expect WA
# Keeps the interval that starts first, however long it is.


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        free_from = -50_000
        for start, end in sorted(intervals):
            if start < free_from:
                removed += 1
            else:
                free_from = end
        return removed
