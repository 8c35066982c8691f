# judge: expect AC, TLE
# Tries every placement of the opening brackets, and keeps those that cancel out.
from itertools import combinations


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = []
        for opening in combinations(range(2 * n), n):
            text = "".join("(" if i in opening else ")" for i in range(2 * n))
            rest = text
            while "()" in rest:
                rest = rest.replace("()", "")
            if not rest:
                found.append(text)
        return found
