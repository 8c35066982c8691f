# judge: expect WA
# Looks at only the lowest 16 bits.
class Solution:
    def countBits(self, n: int) -> list[int]:
        return [bin(i & 0xFFFF).count("1") for i in range(n + 1)]
