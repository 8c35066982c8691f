# Checks which token may follow which, and the size of every number and running total.
import re

INTS = range(-(2**31), 2**31)


class Validator:
    def validate(self, s: str) -> str:
        total, sign, previous = 0, 1, "("
        outer = []
        for token in re.findall(r"\d+|\S", f"{s})"):
            after_term = previous not in "(+-"
            if (token in "+-)") != after_term and (previous, token) != ("(", "-"):
                return "s must be a valid expression"
            if token in "+-":
                sign = 1 if token == "+" else -1
            elif token == "(":
                outer.append((total, sign))
                total, sign = 0, 1
            elif token == ")":
                before, sign = outer.pop() if outer else (0, 1)
                total = before + sign * total
            elif len(token.lstrip("0")) > 10 or int(token) not in INTS:
                return "every number must fit an int"
            else:
                total += sign * int(token)
            if total not in INTS:
                return "every running total must fit an int"
            previous = token
        return ""
