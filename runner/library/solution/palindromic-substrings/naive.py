# judge: expect AC, TLE
# Compares every substring with its reverse.
from itertools import combinations


class Solution:
    def countSubstrings(self, s: str) -> int:
        return sum(s[i:j] == s[i:j][::-1] for i, j in combinations(range(len(s) + 1), 2))
