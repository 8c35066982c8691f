# judge: expect AC, TLE
# Tries every set of cuts.
from itertools import combinations


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found = []
        for count in range(len(s)):
            for cuts in combinations(range(1, len(s)), count):
                pieces = [s[i:j] for i, j in zip((0, *cuts), (*cuts, len(s)))]
                if all(piece == piece[::-1] for piece in pieces):
                    found.append(pieces)
        return sorted(found)
