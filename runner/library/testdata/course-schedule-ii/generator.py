# Makes a graph without cycles under shuffled names, and sometimes plants one cycle in it.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(2, 3 * size, size * size // 5)
        shape = seed % 7
        if shape in (0, 1):  # One chain.
            pairs = {(i + 1, i) for i in range(n - 1)}
        elif shape == 2:  # A short ladder with exponentially many paths.
            n = min(n, 120)
            pairs = {(j, i) for i in range(n) for j in range(i + 1, min(n, i + 4))}
        elif shape == 3:  # Every pair.
            n = min(n, 100)
            pairs = {(j, i) for j in range(n) for i in range(j)}
        else:
            drawn = [rng.sample(range(n), 2) for _ in range(n * (shape - 2) // 2)]
            pairs = {(max(pair), min(pair)) for pair in drawn}
        if shape == 1:
            pairs.add((rng.randrange(n // 2), n - 1))
        elif seed % 5 == 4:
            cycle = sorted(rng.sample(range(n), min(n, rng.randint(2, 5))))
            pairs.update(zip(cycle[1:] + cycle[:1], cycle))
        names = rng.sample(range(n), n)
        prerequisites = [[names[a], names[b]] for a, b in sorted(pairs)]
        rng.shuffle(prerequisites)
        return json.dumps([n, prerequisites])
