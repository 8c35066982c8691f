# judge: expect WA
# A star takes all that it can, and never gives a letter back.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        if not p:
            return not s
        if p[1:2] == "*":
            while s and p[0] in (s[0], "."):
                s = s[1:]
            return self.isMatch(s, p[2:])
        return bool(s) and p[0] in (s[0], ".") and self.isMatch(s[1:], p[1:])
