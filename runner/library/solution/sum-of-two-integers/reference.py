# Adds by xor and carries by and, within 32 bits of two's complement.
MASK = 0xFFFFFFFF


class Solution:
    def getSum(self, a: int, b: int) -> int:
        while b:
            a, b = (a ^ b) & MASK, (a & b) << 1 & MASK
        return ~(~a & MASK) if a >> 31 else a
