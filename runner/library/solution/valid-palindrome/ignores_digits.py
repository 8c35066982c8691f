# judge: expect WA
# Keeps only the letters.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [c for c in s.lower() if c.isalpha()]
        return kept == kept[::-1]
