# judge: expect RE
# Fills in the entry for 1, which does not exist when n is 0.
class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        ones[1] = 1
        for i in range(2, n + 1):
            ones[i] = ones[i >> 1] + (i & 1)
        return ones
