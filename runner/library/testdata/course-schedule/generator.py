# Acyclic graphs of several shapes; odd seeds add a pair that closes a cycle.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 2:
            n, pairs = 2000, {(i, i + 1) for i in range(1999)}
        elif size == 100 and seed < 4:
            n, pairs = 100, {(i, j) for j in range(100) for i in range(j)}
        elif size == 100 and seed < 6:
            n, pairs = 120, {(i, i // 2 * 2 + step) for i in range(118) for step in (2, 3)}
        else:
            n = 3 + size // 2 if size < 100 else 2000 if seed < 8 else rng.randint(10, 40)
            count = 4999 if n == 2000 else rng.randint(n - 1, 2 * n)
            draws = (rng.sample(range(n), 2) for _ in range(count))
            pairs = {(min(draw), max(draw)) for draw in draws}
        if seed % 2:
            start, end = rng.choice(sorted(pairs))
            while (onward := sorted(b for a, b in pairs if a == end)) and rng.random() > 1 / n:
                end = rng.choice(onward)
            pairs.add((end, start))
        name = rng.sample(range(n), n)
        listed = [[name[a], name[b]] for a, b in sorted(pairs)]
        rng.shuffle(listed)
        return json.dumps([n, listed])
