# judge: expect WA
# Drops at most one leading zero, which is too few for a product of zero.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        digits = [0] * (len(num1) + len(num2))
        for i in reversed(range(len(num1))):
            for j in reversed(range(len(num2))):
                digits[i + j + 1] += int(num1[i]) * int(num2[j])
                digits[i + j] += digits[i + j + 1] // 10
                digits[i + j + 1] %= 10
        return "".join(map(str, digits)).removeprefix("0")
