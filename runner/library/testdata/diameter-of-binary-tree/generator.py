# Trees with long branches, so that the longest path often avoids the root.
from __future__ import annotations

import json
import random


def level_order(children: list[list[int]], values: list[int]) -> list[int | None]:
    order = [0]
    for node in order:
        if node >= 0:
            order += children[node]
    while order[-1] < 0:
        order.pop()
    return [values[node] if node >= 0 else None for node in order]


def shape(rng: random.Random, n: int, stretch: float) -> list[list[int]]:
    """Each node's two children, or -1. `stretch` is the chance to extend the latest branch."""
    children = [[-1, -1] for _ in range(n)]
    free = [(0, 0), (0, 1)]
    for node in range(1, n):
        at = -rng.randint(1, 2) if rng.random() < stretch else rng.randrange(len(free))
        parent, side = free.pop(at)
        children[parent][side] = node
        free += [(node, 0), (node, 1)]
    return children


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n, stretch = 4 + size, 0.6
        if size == 100:
            crafted = [(10**4, 0.0), (10**4, 0.7), (900, 1.0), (1500, 0.99)]
            n, stretch = crafted[seed] if seed < len(crafted) else (rng.randint(20, 150), 0.8)
        stem = rng.randint(0, 2)
        children = [rng.sample([node + 1, -1], 2) for node in range(stem)]
        for pair in shape(rng, n - stem, stretch):
            children.append([child + stem if child >= 0 else -1 for child in pair])
        return json.dumps([level_order(children, rng.choices(range(-100, 101), k=n))])
