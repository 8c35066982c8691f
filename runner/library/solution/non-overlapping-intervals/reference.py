# Keeps the interval that ends first, among those that still fit.


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed = 0
        free_from = -50_000
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start < free_from:
                removed += 1
            else:
                free_from = end
        return removed
