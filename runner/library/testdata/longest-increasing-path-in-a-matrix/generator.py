# Makes a winding path through every cell, and slopes with exponentially many paths.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 2 + size // 3
        if seed % 4 == 0:
            matrix = [[r * n + (n - 1 - c if r % 2 else c) for c in range(n)] for r in range(n)]
        elif seed % 4 == 1:
            matrix = [[r + c for c in range(n)] for r in range(n)]
        else:
            matrix = [[4 * (2 * n - r - c) + rng.randrange(6) for c in range(n)] for r in range(n)]
        return json.dumps([matrix[::-1] if seed % 4 == 3 else matrix])
