# A ring of any length with trees hanging from it, in a random order.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 4 + size * 4 // 5 if size <= 10 else 1000 if seed < 2 else rng.randint(13, 100)
        nodes = rng.sample(range(1, n + 1), n)
        ring = n if seed == 0 else rng.randint(3, n)
        edges = [sorted((nodes[i], nodes[(i + 1) % ring])) for i in range(ring)]
        edges += [sorted((nodes[i], nodes[rng.randrange(i)])) for i in range(ring, n)]
        rng.shuffle(edges)
        return json.dumps([edges])
