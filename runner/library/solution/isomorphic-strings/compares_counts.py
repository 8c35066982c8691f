# judge: expect WA
# Compares how often characters occur, but not where.
from collections import Counter


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return list(Counter(s).values()) == list(Counter(t).values())
