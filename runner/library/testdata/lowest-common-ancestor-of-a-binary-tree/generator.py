# Two nodes near the bottom of a full tree, or of a long path that ends in a fork.
from __future__ import annotations

import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 4 + size * (990 if seed % 3 == 0 else 60)
        values = rng.sample(range(-(10**9), 10**9 + 1), count)
        if seed % 3 == 0:
            return json.dumps([values, *rng.sample(values[-1 - count // 8 :], 2)])
        tree: list[int | None] = [values[0]]
        for value in values[1:-2]:
            tree += [value, None] if rng.random() < 0.5 else [None, value]
        other = values[-2] if seed % 3 == 1 else values[count * 9 // 10 - 1]
        return json.dumps([[*tree, *values[-2:]], values[-1], other])
