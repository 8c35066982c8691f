# Gives each variable a hidden size, so that the equations agree.
import json
import random
from itertools import combinations


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = min(2 + size // 2 if size <= 10 else size // 5, 20)
        pool = [*"abcdefghijklmnopqrst", "ab", "ba", "aa", "x1", "x2", "x12", "7", "abcde"]
        *names, unknown = rng.sample(pool, rng.randint(count // 2 + 3, count + 3))
        sizes = {name: rng.choice([0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 7, 8, 10]) for name in names}
        pairs = rng.sample(list(combinations(names, 2)), count)
        if seed % 3 == 0:
            pairs = list(zip(names, names[1:]))[:count]
            rng.shuffle(pairs)
        equations = [rng.sample(pair, 2) for pair in pairs]
        queries = [rng.choices([*names, *names, unknown], k=2) for _ in range(min(count + 3, 20))]
        return json.dumps([equations, [sizes[a] / sizes[b] for a, b in equations], queries])
