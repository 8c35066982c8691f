# Fills the rows with rising values, and aims at a cell or just beside one.
import json
import random
from itertools import accumulate


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        side = 2 + size // 3 if size <= 10 else size
        height, width = rng.randint(1, side), rng.randint(1, side)
        if size == 100 and seed % 5 == 0:
            height = width = side
        step = min(rng.choice([3, 3, 500]), 19_000 // (height * width))
        value = rng.choice([-10_000, -step * height * width // 2, 10_000 - step * height * width])
        matrix = []
        for _ in range(height):
            gaps = [rng.randint(0 if column else 1, step) for column in range(width)]
            matrix.append(list(accumulate(gaps, initial=value))[1:])
            value = matrix[-1][-1]
        row = rng.choice(matrix)
        target = rng.choice([row[0], row[-1], rng.choice(row)]) + rng.choice([-1, -1, 0, 0, 1, 1])
        return json.dumps([matrix, min(target, 10_000)])
