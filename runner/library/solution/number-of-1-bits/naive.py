# judge: expect AC, TLE
# Counts the ones in the binary text.
class Solution:
    def hammingWeight(self, n: int) -> int:
        return bin(n).count("1")
