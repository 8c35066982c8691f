# Makes a tree and a twin that is equal, or has one value changed, one child moved or one more leaf.
from __future__ import annotations

import json
import random


def level_order(tree: dict[int, int]) -> list[int | None]:
    """Lists a tree in which the children of place i are at 2i and 2i + 1."""
    return [tree[1], *(tree.get(2 * i + side) for i in sorted(tree) for side in (0, 1))]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        values = rng.choice([range(1, 2), range(-1, 2), range(-10000, 10001)])
        tree = {1: rng.choice(values)}
        free = [2, 3]
        for _ in range(min(size, 98)):
            place = free.pop(rng.randrange(len(free)))
            tree[place] = rng.choice(values)
            free += [2 * place, 2 * place + 1]

        twin = dict(tree)
        change = rng.choice(["none", "none", "value", "move", "leaf"])
        if change == "value":
            place = rng.choice(list(tree))
            twin[place] += -1 if twin[place] > 0 else 1
        elif change == "move" and size:
            leaf = rng.choice([i for i in tree if 2 * i in free and 2 * i + 1 in free])
            places = [leaf ^ 1] if leaf ^ 1 in free else [i for i in free if i // 2 != leaf]
            twin[rng.choice(places)] = twin.pop(leaf)
        elif change == "leaf":
            twin[rng.choice(free)] = rng.choice(values)
        return json.dumps(rng.sample([level_order(tree), level_order(twin)], 2))
