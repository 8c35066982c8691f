# judge: expect WA
# Forgets that starred items can match the empty rest of the text.
from functools import cache


@cache
def matches(s: str, p: str) -> bool:
    if not s or not p:
        return s == p or p[1:] == "*"
    fits = p[0] in (s[0], ".")
    if p[1:2] == "*":
        return matches(s, p[2:]) or (fits and matches(s[1:], p))
    return fits and matches(s[1:], p[1:])


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        return matches(s, p)
