# judge: expect WA
# Never tries a centre between two characters.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for i in range(len(s)):
            r = 0
            while r < i and i + r + 1 < len(s) and s[i - r - 1] == s[i + r + 1]:
                r += 1
            best = max(best, s[i - r : i + r + 1], key=len)
        return best
