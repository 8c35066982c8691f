# judge: expect WA
# Takes any two codes that are 32 apart for the two cases of a letter.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        codes = [ord(c) for c in s if c.isalnum()]
        return all(abs(x - y) in (0, 32) for x, y in zip(codes, reversed(codes)))
