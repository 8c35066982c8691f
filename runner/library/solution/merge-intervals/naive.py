# judge: expect AC, TLE
# Joins any two intervals that meet, until no two do.
from itertools import combinations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        for a, b in combinations(intervals, 2):
            if a[0] <= b[1] and b[0] <= a[1]:
                rest = intervals[:]
                rest.remove(a)
                rest.remove(b)
                return self.merge([*rest, [min(a[0], b[0]), max(a[1], b[1])]])
        return sorted(intervals)
