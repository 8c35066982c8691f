# judge: expect WA, RE
# Reads only one digit of each length.
class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}:{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        while s:
            end = 2 + int(s[0])
            strs.append(s[2:end])
            s = s[end:]
        return strs
