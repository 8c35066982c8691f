# judge: expect AC, TLE
# Multiplies with Python's big integers.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        return str(int(num1) * int(num2))
