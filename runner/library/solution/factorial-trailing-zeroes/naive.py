# judge: expect AC, TLE
# Computes the factorial, and strips its zeroes one by one.
from math import factorial


class Solution:
    def trailingZeroes(self, n: int) -> int:
        product = factorial(n)
        zeroes = 0
        while product % 10 == 0:
            product //= 10
            zeroes += 1
        return zeroes
