# judge: expect AC, TLE
# Reverses the number's 32 binary digits as text.
class Solution:
    def reverseBits(self, n: int) -> int:
        return int(f"{n:032b}"[::-1], 2)
