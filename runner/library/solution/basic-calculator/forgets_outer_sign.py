# judge: expect WA
# Applies only the sign of the innermost parenthesis.
import re


class Solution:
    def calculate(self, s: str) -> int:
        total, sign = 0, 1
        signs = [1]
        for token in re.findall(r"\d+|\S", s):
            if token in "+-":
                sign = 1 if token == "+" else -1
            elif token == "(":
                signs.append(sign)
                sign = 1
            elif token == ")":
                signs.pop()
            else:
                total += signs[-1] * sign * int(token)
        return total
