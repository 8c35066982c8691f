# judge: expect WA
# Strips leading zeros, and with them the whole of "0".
class Solution:
    def addBinary(self, a: str, b: str) -> str:
        return bin(int(a, 2) + int(b, 2)).lstrip("0b")
