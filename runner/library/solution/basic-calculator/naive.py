# judge: expect AC, TLE
# Replaces an innermost pair of brackets by its value until none is left.
import re


def flat_value(text: str) -> int:
    terms = re.findall(r"([+-]*)(\d+)", text)
    return sum(-int(digits) if signs.count("-") % 2 else int(digits) for signs, digits in terms)


class Solution:
    def calculate(self, s: str) -> int:
        s = s.replace(" ", "")
        while ")" in s:
            end = s.index(")")
            start = s.rindex("(", 0, end)
            s = s[:start] + str(flat_value(s[start + 1 : end])) + s[end + 1 :]
        return flat_value(s)
