# judge: expect AC, TLE
# Adds the two as big integers.
class Solution:
    def addBinary(self, a: str, b: str) -> str:
        return format(int(a, 2) + int(b, 2), "b")
