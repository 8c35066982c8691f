# judge: expect WA
# Writes 4 as IIII and 9 as VIIII.


class Solution:
    def intToRoman(self, num: int) -> str:
        symbols = {1000: "M", 500: "D", 100: "C", 50: "L", 10: "X", 5: "V", 1: "I"}
        numeral = ""
        for value, symbol in symbols.items():
            count, num = divmod(num, value)
            numeral += symbol * count
        return numeral
