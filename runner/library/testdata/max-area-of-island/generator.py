# A snake, and land that is just dense enough to form sprawling islands.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        side = 1 + size * 49 // 100
        if seed == 0:
            grid = [
                [int(r % 2 == 0 or c == (side - 1 if r % 4 == 1 else 0)) for c in range(side)]
                for r in range(side)
            ]
        else:
            density = 0.55 + 0.1 * (seed % 3)
            grid = [[int(rng.random() < density) for _ in range(side)] for _ in range(side)]
        return json.dumps([grid])
