# judge: expect AC, TLE
# Tries every substring.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        parts = [s[i:j] for i in range(len(s)) for j in range(i + 1, len(s) + 1)]
        return max((part for part in parts if part == part[::-1]), key=len)
