# Boards without a clash, or with just one, which takes its turn in each row, column and box.
import json
import random
from itertools import combinations

Cell = tuple[int, int]
CELLS = [(r, c) for r in range(9) for c in range(9)]


def units(cell: Cell) -> set[int]:
    r, c = cell
    return {r, 9 + c, 18 + r // 3 * 3 + c // 3}


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        board = [["."] * 9 for _ in range(9)]
        used: dict[str, set[int]] = {digit: set() for digit in "123456789"}

        def place(cell: Cell, digit: str) -> None:
            board[cell[0]][cell[1]] = digit
            used[digit] |= units(cell)

        if seed % 3:
            unit = seed // 3 % 27
            members = [cell for cell in CELLS if unit in units(cell)]
            pairs = [(a, b) for a, b in combinations(members, 2) if units(a) & units(b) == {unit}]
            repeated = rng.choice(list(used))
            for cell in rng.choice(pairs):
                place(cell, repeated)
        for r, c in rng.sample(CELLS, min(81, 2 + 7 * size)):
            free = [digit for digit in used if not used[digit] & units((r, c))]
            if free and board[r][c] == ".":
                place((r, c), rng.choice(free))
        return json.dumps([board])
