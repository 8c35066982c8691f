# Random calls on a few more keys than fit, so that hits and evictions are both common.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        capacity, count = rng.randint(1, 5), 20 + 2 * size
        if size == 100:
            capacity, count = rng.randint(4, 30), 400
        keys = capacity + rng.randint(1, capacity + 1)
        if size == 100 and seed < 2:
            capacity, count, keys = [(3000, 130_000, 10_001), (1000, 8000, 1300)][seed]
        names, arguments = ["LRUCache"], [[capacity]]
        for _ in range(count):
            key = rng.randrange(keys)
            writes = rng.random() < 0.6
            names.append("put" if writes else "get")
            arguments.append([key, rng.randrange(100_001)] if writes else [key])
        return json.dumps([names, arguments])
