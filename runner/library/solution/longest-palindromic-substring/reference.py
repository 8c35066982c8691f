# Grows a palindrome from each run of equal characters.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        start = 0
        while start < len(s):
            end = start
            while end < len(s) and s[end] == s[start]:
                end += 1
            left, right = start, end
            while left > 0 and right < len(s) and s[left - 1] == s[right]:
                left -= 1
                right += 1
            if right - left > len(best):
                best = s[left:right]
            start = end
        return best
