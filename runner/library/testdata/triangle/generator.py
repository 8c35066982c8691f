# Triangles of random numbers from wide, narrow and one-sided ranges.
import json
import random

RANGES = [(-10000, 10000), (0, 9), (-10000, -1), (9000, 10000), (-9, 9), (-2, 2), (-99, 99)]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        shape = seed % 28
        rows = 2 + size * 7 // 10 if size <= 10 else 2 * size if shape < 5 else rng.randint(10, 40)
        low, high = (0, 0) if shape == 4 else RANGES[shape % len(RANGES)]
        return json.dumps([[[rng.randint(low, high) for _ in range(i + 1)] for i in range(rows)]])
