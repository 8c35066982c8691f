# judge: expect AC, TLE
# Counts the orders of the moves with factorials.
from math import factorial


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return factorial(m + n - 2) // factorial(m - 1) // factorial(n - 1)
