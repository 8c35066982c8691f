# Rings whose fuel barely suffices or barely fails, and long ones on which starts fail late.
import json
import random
from itertools import accumulate


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 2:
            flat = [seed * 10_000] * 99_998
            return json.dumps([[*flat, 0, 2 - seed], [*flat, 1 + seed, 0]])
        if size == 100 and seed == 2:
            return json.dumps([[2] * 3000 + [0, 9], [1] * 3000 + [3005, 4]])
        n = 2 + size if size < 100 else 10_000 if seed == 3 else rng.randint(15, 150)
        top = 9999 if n > 150 else rng.choice([5, 20, 9999])
        spare = [-1, 1, 0, 0, 0][seed % 5]
        while True:
            gas = [rng.randint(0, top) for _ in range(n)]
            cost = rng.sample(gas, n)
            (gas if spare > 0 else cost)[rng.randrange(n)] += abs(spare)
            levels = sorted(accumulate(g - c for g, c in zip(gas, cost)))
            # Only the start after the lowest level works if the next lowest is well above it.
            if levels[1] - levels[0] > 2 * spare:
                return json.dumps([gas, cost])
