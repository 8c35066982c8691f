# judge: expect AC, TLE
# Tries every choice of letters of t.
from itertools import combinations


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        return tuple(s) in combinations(t, len(s))
