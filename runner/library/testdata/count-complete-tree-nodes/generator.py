# A level order without gaps is a complete tree. The largest ones end at or near the end of a level.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100:
            n = [50000, 2**15 - 1, 2**15, 3 * 2**14 - 1, rng.randint(2**14, 50000)][seed % 5]
        else:
            n = rng.randint(size * size // 2, size * size + 3 * size)
        return json.dumps([[rng.randint(0, 50000) for _ in range(n)]])
