# Long multiplication, with the lowest digit first.
class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        digits = [0] * (len(num1) + len(num2))
        for i, a in enumerate(reversed(num1)):
            carry = 0
            for j, b in enumerate(reversed(num2)):
                carry, digits[i + j] = divmod(digits[i + j] + int(a) * int(b) + carry, 10)
            digits[i + len(num2)] = carry
        return "".join(map(str, reversed(digits))).lstrip("0") or "0"
