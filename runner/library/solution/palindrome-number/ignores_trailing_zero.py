# judge: expect WA
# Reverses half of the digits, which loses the zeros at the end.
class Solution:
    def isPalindrome(self, x: int) -> bool:
        half = 0
        while x > half:
            half = half * 10 + x % 10
            x //= 10
        return x in (half, half // 10)
