# judge: expect WA
# Reads "05" as the code 5.
class Solution:
    def numDecodings(self, s: str) -> int:
        before, ways = 0, 1
        for previous, digit in zip("0" + s, s):
            single = ways if digit != "0" else 0
            double = before if 1 <= int(previous + digit) <= 26 else 0
            before, ways = ways, single + double
        return ways
