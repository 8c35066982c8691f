# judge: expect AC, TLE
# Tries every set of right ends as the shots, smallest set first.
from itertools import combinations


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        ends = {end for _, end in points}
        for count in range(1, len(ends)):
            for shots in combinations(ends, count):
                if all(any(start <= x <= end for x in shots) for start, end in points):
                    return count
        return len(ends)
