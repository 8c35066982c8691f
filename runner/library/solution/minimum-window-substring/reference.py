# Slides a window, and drops letters from its left for as long as it covers t.
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)
        missing = len(t)
        left, start, length = 0, 0, len(s) + 1
        for right, letter in enumerate(s, 1):
            missing -= needed[letter] > 0
            needed[letter] -= 1
            while missing == 0:
                if right - left < length:
                    start, length = left, right - left
                needed[s[left]] += 1
                missing += needed[s[left]] > 0
                left += 1
        return s[start : start + length] if length <= len(s) else ""
