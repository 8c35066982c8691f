# Backtracks from the word's rarer end, once the board is known to have enough letters.
from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        free = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        supply = Counter(free.values())
        if Counter(word) - supply:
            return False
        if supply[word[0]] > supply[word[-1]]:
            word = word[::-1]

        def spells(r: int, c: int, i: int) -> bool:
            if i == len(word):
                return True
            if free.get((r, c)) != word[i]:
                return False
            del free[r, c]
            found = any(
                spells(y, x, i + 1) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            )
            free[r, c] = word[i]
            return found

        return any(spells(r, c, 0) for r, c in list(free))
