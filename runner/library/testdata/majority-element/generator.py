# A majority by the least margin: last, first, in the middle or scattered.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        half = max(250 * size - 1, 0) if size > 10 else size // 2
        winner, *others = rng.sample(range(-9, 10), rng.randint(2, 3))
        majority = [winner] * (half + 1)
        rest = rng.choices(others, k=half)
        shapes = [
            rest + majority,
            majority + rest,
            rest[: half // 2] + majority + rest[half // 2 :],
            rng.sample(majority + rest, 2 * half + 1),
        ]
        return json.dumps([shapes[seed % len(shapes)]])
