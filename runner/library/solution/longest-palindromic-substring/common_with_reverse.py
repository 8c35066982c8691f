# judge: expect WA
# A substring that also occurs in the reversed string need not be a palindrome.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for i in range(len(s)):
            while i + len(best) < len(s) and s[i : i + len(best) + 1] in s[::-1]:
                best = s[i : i + len(best) + 1]
        return best
