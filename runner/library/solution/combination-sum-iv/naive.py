# judge: expect AC, TLE
# Counts the sequences of each length in turn, by their sums.
from collections import Counter


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        found = 0
        sums = Counter([0])
        while sums:
            longer: Counter[int] = Counter()
            for total, ways in sums.items():
                for x in nums:
                    if total + x <= target:
                        longer[total + x] += ways
            sums = longer
            found += sums[target]
        return found
