# judge: expect TLE
# Expects the cycle to come back to the first number.
class Solution:
    def isHappy(self, n: int) -> bool:
        start = n
        while True:
            n = sum(int(digit) ** 2 for digit in str(n))
            if n in (1, start):
                return n == 1
