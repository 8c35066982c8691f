# judge: expect AC, TLE
# Tries every substring, shortest first.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        for length in range(len(t), len(s) + 1):
            for start in range(len(s) - length + 1):
                window = s[start : start + length]
                if all(window.count(letter) >= t.count(letter) for letter in set(t)):
                    return window
        return ""
