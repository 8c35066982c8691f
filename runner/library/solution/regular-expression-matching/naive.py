# judge: expect AC, TLE
# Tries every number of repeats for each starred element.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        rests = {s}
        for i, symbol in enumerate(p):
            if symbol == "*":
                continue
            repeats = range(len(s) + 1) if p[i + 1 : i + 2] == "*" else range(1, 2)
            rests = {
                rest[n:]
                for rest in rests
                for n in repeats
                if n <= len(rest) and all(symbol in (".", letter) for letter in rest[:n])
            }
        return "" in rests
