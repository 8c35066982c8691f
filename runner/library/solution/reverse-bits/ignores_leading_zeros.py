# judge: expect WA
# Reverses only the bits up to the highest one that is set.
class Solution:
    def reverseBits(self, n: int) -> int:
        return int(f"{n:b}"[::-1], 2)
