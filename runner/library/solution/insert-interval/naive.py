# judge: expect AC, TLE
# Adds the interval, and joins any two that meet until none do.
from itertools import combinations


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        result = [*intervals, newInterval]
        while True:
            for a, b in combinations(result, 2):
                if a[0] <= b[1] and b[0] <= a[1]:
                    result.remove(a)
                    result.remove(b)
                    result.append([min(a + b), max(a + b)])
                    break
            else:
                return sorted(result)
