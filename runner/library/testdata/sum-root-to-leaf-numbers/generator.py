# Bushy trees of 5 to 10 levels, with enough zeros on top for the sum to fit.
from __future__ import annotations

import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        depth = 10 - seed % 6
        density = 1 if seed < 3 else 0.75
        tree: list[int | None] = [0 if depth > 7 else rng.randint(1, 9)]
        nodes = width = 1
        for level in range(1, depth):
            places, width = 2 * width, 0
            for _ in range(places):
                if nodes < 1000 and rng.random() < density:
                    tree.append(0 if level < (depth - 7) * 4 // 3 else rng.randint(0, 9))
                    nodes += 1
                    width += 1
                else:
                    tree.append(None)
        return json.dumps([tree])
