# Ones of either sign, with a few other factors and up to two zeros.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 10 * size * size if size > 10 else 2 + size
        nums = rng.choices([-1, 1], k=count)
        for _ in range(6):
            nums[rng.randrange(count)] = rng.choice([-1, 1]) * rng.randint(2, 30)
        for _ in range([0, 1, 2, 0][seed % 4]):
            nums[rng.randrange(count)] = 0
        return json.dumps([nums])
