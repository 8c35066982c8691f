# judge: expect AC, TLE
# Takes the product of the keys' letters.
from itertools import product


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        return ["".join(word) for word in product(*(keys[int(digit)] for digit in digits)) if word]
