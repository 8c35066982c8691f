# Scatters obstacles, enough that no cell has over 2 * 10^9 paths from the start or to the goal.
import json
import random


def counts_fit(grid: list[list[int]]) -> bool:
    paths = [0, 1] + [0] * (len(grid[0]) - 1)
    for row in grid:
        for c, blocked in enumerate(row, 1):
            paths[c] += paths[c - 1]
            if paths[c] > 2 * 10**9:
                return False
            if blocked:
                paths[c] = 0
    return True


def scattered(rng: random.Random, rows: int, columns: int) -> list[list[int]]:
    steps = [0] * (rows - 1) + [1] * (columns - 1)
    rng.shuffle(steps)
    density = 0.1
    while True:
        grid = [[int(rng.random() < density) for _ in range(columns)] for _ in range(rows)]
        r = c = grid[0][0] = 0
        for right in steps:
            r, c = r + 1 - right, c + right
            grid[r][c] = 0
        if counts_fit(grid) and counts_fit([row[::-1] for row in reversed(grid)]):
            return grid
        density += 0.04


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size < 100:
            rows, columns = rng.randint(2, 5), rng.randint(2, 5)
            grid = [[0] * columns for _ in range(rows)]
            for _ in range(rng.randint(1, rows * columns // 4)):
                grid[rng.randrange(rows)][rng.randrange(columns)] = 1
        elif seed < 3:
            grid = [[0] * 18 for _ in range(17)]
            if seed == 1:
                grid[-1][-2] = grid[-2][-1] = 1
            if seed == 2:
                grid[0][1] = grid[1][0] = 1
        elif seed < 6:
            rows, columns = [(100, 7), (7, 100), (1, 100)][seed - 3]
            grid = [[0] * columns for _ in range(rows)]
        elif seed < 9:
            grid = scattered(rng, 100, 100)
        else:
            grid = scattered(rng, rng.randint(6, 35), rng.randint(6, 35))
        return json.dumps([grid])
