# judge: expect AC, TLE
# Writes a tally of ones, and then trades groups of symbols for larger ones.
class Solution:
    def intToRoman(self, num: int) -> str:
        numeral = "I" * num
        for one, five, ten in (("I", "V", "X"), ("X", "L", "C"), ("C", "D", "M")):
            numeral = numeral.replace(one * 10, ten)
            numeral = numeral.replace(one * 9, one + ten)
            numeral = numeral.replace(one * 5, five)
            numeral = numeral.replace(one * 4, one + five)
        return numeral
