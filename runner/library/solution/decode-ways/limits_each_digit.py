# judge: expect WA
# Demands a second digit of at most 6, and so misses 17 to 19.
class Solution:
    def numDecodings(self, s: str) -> int:
        before, ways = 0, 1
        for previous, digit in zip("0" + s, s):
            single = ways if digit != "0" else 0
            double = before if previous in "12" and digit <= "6" else 0
            before, ways = ways, single + double
        return ways
