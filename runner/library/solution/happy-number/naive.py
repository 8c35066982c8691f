# judge: expect AC, TLE
# Takes more steps than there are sums of squares, and looks whether they end at 1.
class Solution:
    def isHappy(self, n: int) -> bool:
        for _ in range(1000):
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
