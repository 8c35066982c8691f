# judge: expect AC, TLE
# Rewrites the six subtractive pairs as plain repeats, then adds up the symbols.
class Solution:
    def romanToInt(self, s: str) -> int:
        for one, five, ten in zip("IXC", "VLD", "XCM"):
            s = s.replace(one + five, one * 4).replace(one + ten, one * 9)
        values = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        return sum(values[symbol] for symbol in s)
