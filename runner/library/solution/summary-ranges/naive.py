# judge: expect AC, TLE
# Pairs the numbers that have no predecessor with those that have no successor.
class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        starts = [x for x in nums if x - 1 not in nums]
        ends = [x for x in nums if x + 1 not in nums]
        return [str(a) if a == b else f"{a}->{b}" for a, b in zip(starts, ends)]
