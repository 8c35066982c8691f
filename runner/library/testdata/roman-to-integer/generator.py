# Any 3999 consecutive seeds give every numeral once.
import json

DIGITS = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        number = seed * 1237 % 3999 + 1
        numeral = "M" * (number // 1000)
        for unit, symbols in (100, "CDM"), (10, "XLC"), (1, "IVX"):
            numeral += DIGITS[number // unit % 10].translate(str.maketrans("abc", symbols))
        return json.dumps([numeral])
