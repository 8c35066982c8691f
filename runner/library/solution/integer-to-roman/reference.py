# Spells each decimal digit with the three symbols of its place.


class Solution:
    def intToRoman(self, num: int) -> str:
        shapes = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
        numeral = "M" * (num // 1000)
        for place, symbols in ((100, "CDM"), (10, "XLC"), (1, "IVX")):
            numeral += shapes[num // place % 10].translate(str.maketrans("IVX", symbols))
        return numeral
