# judge: expect WA
# Inserts a pair at every place, and so makes a string several times.


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = {""}
        for _ in range(n):
            grown = [old[:i] + "()" + old[i:] for old in found for i in range(len(old) + 1)]
            found = set(grown)
        return grown
