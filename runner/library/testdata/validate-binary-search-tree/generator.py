# Fills a random shape in order, and often spoils two values that are next in that order.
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


def in_order(children: list[list[int]]) -> list[int]:
    order: list[int] = []
    stack: list[int] = []
    node = 0
    while stack or node >= 0:
        if node >= 0:
            stack.append(node)
            node = children[node][0]
        else:
            order.append(stack.pop())
            node = children[order[-1]][1]
    return order


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n, stretch = rng.randint(3, 3 + size), 0.3
        if size == 100 and seed < 6:
            n, stretch = (10**4, 0.3) if seed < 3 else (900, 1)
        children = shape(rng, n, stretch)
        low, high = rng.choice([(-n, n), (-n // 2, n // 2), (1, 9 * n), (-(2**31), 2**31 - 1)])
        ranked = sorted(rng.sample(range(low, high + 1), n))
        if rng.random() < 0.5:
            ranked[0], ranked[-1] = low, high
        at = rng.randrange(n - 1)
        if seed % 5 in (1, 4):
            ranked[at], ranked[at + 1] = ranked[at + 1], ranked[at]
        elif seed % 5 == 2:
            ranked[at] = ranked[at + 1]
        values = [value for _, value in sorted(zip(in_order(children), ranked))]
        return json.dumps([level_order(children, values)])
