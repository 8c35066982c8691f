# A decoding of a prefix ends in either a one-digit code or a two-digit one.
class Solution:
    def numDecodings(self, s: str) -> int:
        before, ways = 0, 1
        for previous, digit in zip("0" + s, s):
            single = ways if digit != "0" else 0
            double = before if 10 <= int(previous + digit) <= 26 else 0
            before, ways = ways, single + double
        return ways
