# Splits squares at random, and fills those that it leaves whole.
import json
import random


def square(rng: random.Random, side: int, split: float, ones: float) -> list[list[int]]:
    if side == 1 or rng.random() > split:
        return [[int(rng.random() < ones)] * side] * side
    a, b, c, d = (square(rng, side // 2, split, ones) for _ in range(4))
    return [left + right for left, right in zip(a + c, b + d)]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        side = 1 << (6 - seed % 10 // 4 if size == 100 else min(size, 2 + size // 7 + size // 40))
        split = 1 if seed % 10 == 0 else rng.choice([0.7, 0.9])
        grid = [row[:] for row in square(rng, side, split, rng.choice([0.2, 0.5, 0.8]))]
        if rng.random() < 0.5:
            grid[rng.randrange(side)][rng.randrange(side)] ^= 1
        return json.dumps([grid])
