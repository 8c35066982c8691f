# Copies a subtree of a random tree; odd seeds then spoil the copy.
from __future__ import annotations

import json
import random

# A tree maps each node's path from the root, such as "LR", to its value.
Tree = dict[str, int]


def random_tree(rng: random.Random, count: int, values: list[int], deep: bool) -> Tree:
    tree = {}
    free = [""]
    for _ in range(count):
        path = free.pop(rng.randrange(max(0, len(free) - 2) if deep else 0, len(free)))
        tree[path] = rng.choice(values)
        free += [path + "L", path + "R"]
    return tree


def spoil(rng: random.Random, tree: Tree) -> None:
    """Changes one value, or adds, removes or moves one leaf."""
    leaf = rng.choice([path for path in tree if path + "L" not in tree and path + "R" not in tree])
    change = rng.randrange(4 if leaf else 2)
    if change == 0:
        path = rng.choice(list(tree))
        tree[path] += -1 if tree[path] > 0 else 1
    elif change == 1:
        tree[leaf + rng.choice("LR")] = tree[leaf]
    elif change == 2:
        del tree[leaf]
    else:
        value = tree.pop(leaf)
        tree[leaf[:-1] + ("L" if leaf[-1] == "R" else "R")] = value


def level_order(tree: Tree) -> list[int | None]:
    paths = [""]
    for path in paths:
        if path in tree:
            paths += [path + "L", path + "R"]
    return [tree.get(path) for path in paths]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 3 + size if size < 100 else 2000 if seed < 8 else rng.randint(15, 100)
        values = [[1], [0, 1], [-2, 1, 2, 12], [rng.randint(-10_000, 10_000) for _ in range(50)]][
            seed // 2 % 4
        ]
        tree = random_tree(rng, count, values, deep=seed % 3 == 0)
        copies = []
        for top in rng.sample(list(tree), 3):
            copies.append({path[len(top) :]: tree[path] for path in tree if path.startswith(top)})
        copy = max((copy for copy in copies if len(copy) < 1000), key=len, default={"": values[0]})
        if seed % 2:
            spoil(rng, copy)
        return json.dumps([level_order(tree), level_order(copy)])
