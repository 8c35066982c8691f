# judge: expect AC, TLE
# Keeps a bit if the first number from left on that lacks it lies beyond right.
class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        bits = [2**power for power in range(31)]
        return sum(bit for bit in bits if left & bit and (left // bit + 1) * bit > right)
