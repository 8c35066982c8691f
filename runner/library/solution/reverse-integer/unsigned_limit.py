# judge: expect WA
# Compares the result with 2^32 instead of 2^31.
class Solution:
    def reverse(self, x: int) -> int:
        result = int(str(abs(x))[::-1])
        if result >= 2**32:
            return 0
        return -result if x < 0 else result
