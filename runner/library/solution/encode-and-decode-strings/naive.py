# judge: expect AC, TLE
# Spells each character as its code in decimal, so that separators cannot clash.
class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(" ".join(str(ord(c)) for c in word) + ";" for word in strs)

    def decode(self, s: str) -> list[str]:
        return ["".join(chr(int(code)) for code in word.split()) for word in s.split(";")[:-1]]
