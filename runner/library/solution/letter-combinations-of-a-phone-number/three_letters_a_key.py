# judge: expect WA
# Computes the letters as if every key had three.
from itertools import product
from string import ascii_lowercase


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = [ascii_lowercase[3 * (int(digit) - 2) :][:3] for digit in digits]
        return ["".join(letters) for letters in product(*keys)]
