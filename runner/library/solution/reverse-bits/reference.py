# Shifts 32 bits out of the number and into the result.
class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for bit in range(32):
            result = (result << 1) | ((n >> bit) & 1)
        return result
