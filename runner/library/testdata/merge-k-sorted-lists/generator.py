# Many short lists, a few long ones, or mostly empty ones.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        shapes = [[1] * 10000, [500] * 20, [100] * 100, [0, 0, 0, 1] * 2500]
        lengths = shapes[seed % 4]
        lengths = lengths[: len(lengths) * size // 100]
        rng.shuffle(lengths)
        return json.dumps([[sorted(rng.choices(range(-10000, 10001), k=n)) for n in lengths]])
