# Two sorted arrays, of which the first is padded with zeros.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        total = 1 + size if size <= 10 else rng.choice([2 * size, rng.randint(12, 2 * size)])
        m = rng.randint(0, total)
        n = total - m
        low, high = rng.choice([(-3, 3), (0, 5), (-9, 0), (-50, 50), (-(10**9), 10**9)])
        first, second = (sorted(rng.randint(low, high) for _ in range(k)) for k in (m, n))
        return json.dumps([first + [0] * n, m, second, n])
