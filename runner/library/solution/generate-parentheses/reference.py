# A balanced string is "(inside)rest", for one pair of shorter balanced strings.


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        balanced = [[""]]
        for pairs in range(1, n + 1):
            balanced.append(
                [
                    f"({inside}){rest}"
                    for k in range(pairs)
                    for inside in balanced[k]
                    for rest in balanced[pairs - 1 - k]
                ]
            )
        return balanced[n]
