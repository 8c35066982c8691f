# judge: expect AC, TLE
# Compares the text with its reverse.
class Solution:
    def isPalindrome(self, x: int) -> bool:
        return str(x) == str(x)[::-1]
