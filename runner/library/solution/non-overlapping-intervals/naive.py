# judge: expect AC, TLE
# Builds every subset in which no two intervals overlap.
class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        subsets: list[list[tuple[int, int]]] = [[]]
        for start, end in intervals:
            subsets += [
                [*kept, (start, end)]
                for kept in subsets
                if all(end <= a or b <= start for a, b in kept)
            ]
        return len(intervals) - max(map(len, subsets))
