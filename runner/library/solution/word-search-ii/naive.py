# judge: expect AC, TLE
# Follows every path for each word separately.
class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def spells(word: str, r: int, c: int, used: list[tuple[int, int]]) -> bool:
            if letters.get((r, c)) != word[0] or (r, c) in used:
                return False
            return len(word) == 1 or any(
                spells(word[1:], y, x, [*used, (r, c)])
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            )

        return [word for word in words if any(spells(word, r, c, []) for r, c in letters)]
