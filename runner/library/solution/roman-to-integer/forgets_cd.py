# judge: expect WA
# Spells out the subtractive pairs, but misses the one for 400.
VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        excess = {"IV": 2, "IX": 2, "XL": 20, "XC": 20, "CM": 200}
        return sum(VALUES[c] for c in s) - sum(x for pair, x in excess.items() if pair in s)
