# judge: expect AC, TLE
# Tries every choice of len(t) positions.
from itertools import combinations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        return sum("".join(chosen) == t for chosen in combinations(s, len(t)))
