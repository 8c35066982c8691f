# judge: expect AC, TLE
# Counts the arrangements for each number of double steps.
from math import comb


class Solution:
    def climbStairs(self, n: int) -> int:
        return sum(comb(n - doubles, doubles) for doubles in range(n // 2 + 1))
