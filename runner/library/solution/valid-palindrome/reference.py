# Keeps the letters and digits in lower case, and compares them with their reverse.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [c for c in s.lower() if c.isalnum()]
        return kept == kept[::-1]
