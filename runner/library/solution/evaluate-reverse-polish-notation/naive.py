# judge: expect AC, TLE
# Replaces the first operator and its two operands by their result, until one token is left.
from fractions import Fraction


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        while len(tokens) > 1:
            i = next(i for i, token in enumerate(tokens) if token in ("+", "-", "*", "/"))
            a, b = int(tokens[i - 2]), int(tokens[i - 1])
            result = (
                int(Fraction(a, b))
                if tokens[i] == "/"
                else {"+": a + b, "-": a - b, "*": a * b}[tokens[i]]
            )
            tokens[i - 2 : i + 1] = [str(result)]
        return int(tokens[0])
