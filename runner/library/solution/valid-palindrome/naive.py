# judge: expect AC, TLE
# Compares the cleaned text with its reverse.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [char for char in s.lower() if "a" <= char <= "z" or "0" <= char <= "9"]
        return kept == kept[::-1]
