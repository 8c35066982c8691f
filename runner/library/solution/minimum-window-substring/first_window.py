# judge: expect WA
# Shrinks the first window that covers t, and looks no further.
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)
        for right, letter in enumerate(s, 1):
            needed[letter] -= 1
            if max(needed.values()) <= 0:
                left = 0
                while needed[s[left]] < 0:
                    needed[s[left]] += 1
                    left += 1
                return s[left:right]
        return ""
