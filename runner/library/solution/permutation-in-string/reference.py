# Slides a window of the length of s1 over s2, and tracks how many of each letter it lacks.
from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        lacking = Counter(s1)
        for i, letter in enumerate(s2):
            lacking[letter] -= 1
            if i >= len(s1):
                lacking[s2[i - len(s1)]] += 1
            if not any(lacking.values()):
                return True
        return False
