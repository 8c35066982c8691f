# Mixes the calls over a pool of values; long cases with few values end with many draws in a row.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        low, high = -(2**31), 2**31 - 1
        if size > 10:
            pool = rng.sample(range(low, high + 1), max(8, 15 * size >> 2 * seed))
        else:
            pool = rng.sample(
                rng.choice([range(-2, 5), [low, high, -1, 0, 1, 1000, 2**16]]), 2 + size // 2
            )
        calls: list[tuple[str, list[int]]] = [("RandomizedSet", [])]
        held = set()
        for _ in range(10 * len(pool) if size > 10 else 8 + 3 * size):
            name = rng.choices(["insert", "remove", "getRandom"], [4, 3, 2])[0]
            value = rng.choice(pool)
            if name == "insert":
                held.add(value)
            elif name == "remove":
                held.discard(value)
            elif not held:
                continue
            calls.append((name, [] if name == "getRandom" else [value]))
        if size > 10 and len(held) < 20:
            calls += [("getRandom", [])] * (600 * len(held))
        return json.dumps(list(zip(*calls)))
