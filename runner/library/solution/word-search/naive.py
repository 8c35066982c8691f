# judge: expect AC, TLE
# Extends every path that spells a prefix of the word.
class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def spells(path: list[tuple[int, int]]) -> bool:
            if letters.get(path[-1]) != word[len(path) - 1]:
                return False
            r, c = path[-1]
            around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            return len(path) == len(word) or any(
                spells([*path, cell]) for cell in around if cell not in path
            )

        return any(spells([cell]) for cell in letters)
