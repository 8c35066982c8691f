# Short intervals in random order, so that many groups stay apart.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count, longest = [(100, 0), (50, 3), (30, 12)][seed % 3]
        starts = rng.choices(range(100 * size + 1), k=max(1, count * size))
        return json.dumps([[[x, min(10000, x + rng.randint(0, longest))] for x in starts]])
