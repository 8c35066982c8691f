# judge: expect WA
# Stops counting at multiples of 625.
class Solution:
    def trailingZeroes(self, n: int) -> int:
        return n // 5 + n // 25 + n // 125 + n // 625
