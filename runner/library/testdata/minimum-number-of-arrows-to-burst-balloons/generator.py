# Narrow balloons in random order, which need many arrows.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 10 + 4 * size if size <= 10 else 1000 * size
        spread, widest = (2 * count, rng.randint(3, 20)) if size <= 10 else (50 * count, 10)
        starts = rng.choices(range(-spread, spread), k=count)
        return json.dumps([[[x, x + rng.randint(1, widest)] for x in starts]])
