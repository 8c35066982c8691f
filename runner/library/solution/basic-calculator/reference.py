# Keeps a running total, and sets it aside with the pending sign at each parenthesis.
import re


class Solution:
    def calculate(self, s: str) -> int:
        total, sign = 0, 1
        outer = []
        for token in re.findall(r"\d+|\S", s):
            if token in "+-":
                sign = 1 if token == "+" else -1
            elif token == "(":
                outer.append((total, sign))
                total, sign = 0, 1
            elif token == ")":
                before, sign = outer.pop()
                total = before + sign * total
            else:
                total += sign * int(token)
        return total
