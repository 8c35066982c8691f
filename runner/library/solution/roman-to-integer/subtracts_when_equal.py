# judge: expect WA
# Also subtracts a symbol that is followed by the same one.
VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        values = [VALUES[symbol] for symbol in s]
        return sum(-x if x <= after else x for x, after in zip(values, [*values[1:], 0]))
