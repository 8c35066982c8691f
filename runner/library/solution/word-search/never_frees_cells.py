# judge: expect WA
# Keeps the cells of a dead end marked until the next start.
class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        cells = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def spells(r: int, c: int, rest: str, used: set[tuple[int, int]]) -> bool:
            if cells.get((r, c)) != rest[0] or (r, c) in used:
                return False
            used.add((r, c))
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            return len(rest) == 1 or any(spells(y, x, rest[1:], used) for y, x in around)

        return any(spells(r, c, word, set()) for r, c in cells)
