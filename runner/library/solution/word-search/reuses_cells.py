# judge: expect WA
# Tracks only where a prefix can end, not which cells it has used.
class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        cells = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        ends = {cell for cell in cells if cells[cell] == word[0]}
        for letter in word[1:]:
            around = {
                cell for r, c in ends for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            }
            ends = {cell for cell in around if cells.get(cell) == letter}
        return bool(ends)
