# Compare the digits with their reverse.
class Solution:
    def isPalindrome(self, x: int) -> bool:
        digits = str(x)
        return digits == digits[::-1]
