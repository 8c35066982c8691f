# Writes each string after its length and a colon.
class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text)}:{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        start = 0
        while start < len(s):
            colon = s.index(":", start)
            start = colon + 1 + int(s[start:colon])
            strs.append(s[colon + 1 : start])
        return strs
