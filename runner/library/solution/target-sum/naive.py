# judge: expect AC, TLE
# Tries every choice of signs.
from itertools import product


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        return sum(sum(terms) == target for terms in product(*[(x, -x) for x in nums]))
