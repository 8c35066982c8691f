# Mirrors a random half, and often spoils or merely copies it.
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
        count = 1 + size // 2 if size <= 10 else 498 if seed < 6 else rng.randint(8, 40)
        values = rng.choice([[1], [-1, 0, 1], list(range(-100, 101))])
        half = random_tree(rng, count, values, deep=seed % 3 == 0)
        other = {path.translate(str.maketrans("LR", "RL")): value for path, value in half.items()}
        if seed % 8 == 7:
            other = half
        elif seed % 2:
            spoil(rng, rng.choice([half, other]))
        tree = {"": rng.choice(values)}
        tree.update({"L" + path: value for path, value in half.items()})
        tree.update({"R" + path: value for path, value in other.items()})
        return json.dumps([level_order(tree)])
