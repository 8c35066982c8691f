# judge: expect WA, RE
# Leaves a negative sum as its unsigned 32 bits.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        while b:
            a, b = (a ^ b) & 0xFFFFFFFF, (a & b) << 1 & 0xFFFFFFFF
        return a
