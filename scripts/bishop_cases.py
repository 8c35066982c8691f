#!/usr/bin/env python3
"""Prints testdata/BishopMove/all.json: every input, answered by a search that shares no code with
the solutions. Usage: scripts/bishop_cases.py > testdata/BishopMove/all.json
"""

import json
from itertools import product

Cell = tuple[int, int]
BOARD: list[Cell] = [(row, column) for row in range(8) for column in range(8)]


def one_move_from(cell: Cell) -> set[Cell]:
    slides = product((-1, 1), (-1, 1), range(1, 8))
    return {(cell[0] + down * n, cell[1] + right * n) for down, right, n in slides} & set(BOARD)


def distances_from(start: Cell) -> dict[Cell, int]:
    distances: dict[Cell, int] = {}
    frontier = {start}
    moves = 0
    while frontier:
        distances.update(dict.fromkeys(frontier, moves))
        frontier = {to for cell in frontier for to in one_move_from(cell)} - distances.keys()
        moves += 1
    return distances


def main() -> None:
    lines = []
    for start in BOARD:
        distances = distances_from(start)
        for target in BOARD:
            case = {"args": [*start, *target], "expected": distances.get(target, -1)}
            lines.append("  " + json.dumps(case))
    print("[\n" + ",\n".join(lines) + "\n]")


if __name__ == "__main__":
    main()
