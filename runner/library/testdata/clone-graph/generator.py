# Makes connected graphs from trees to complete ones, with the nodes numbered at random.
import json
import random
from itertools import combinations


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(size, 2)
        order = rng.sample(range(1, n + 1), n)
        density = [0, 0.05, 0.3, 0.6, 1][seed % 5]
        edges = {pair for pair in combinations(range(1, n + 1), 2) if rng.random() < density}
        edges |= {(order[i], rng.choice(order[:i])) for i in range(1, n)}
        edges |= {(b, a) for a, b in edges}
        return json.dumps([[sorted(b for a, b in edges if a == node) for node in sorted(order)]])
