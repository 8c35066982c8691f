# judge: expect WA
# Replaces each parenthesis by its value, and then reads "--" as "-".
import re


class Solution:
    def calculate(self, s: str) -> int:
        s = s.replace(" ", "")
        while "(" in s:
            s = re.sub(r"\(([^()]*)\)", lambda match: str(self.calculate(match[1])), s)
        return sum(map(int, re.findall(r"-?\d+", s)))
