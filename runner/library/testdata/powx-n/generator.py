# Chooses the exponent and the result first, so that the power neither vanishes nor grows too large.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        limit = min(2**31 - 1, 2 ** (1 + min(size, 30)) + size**2)
        n = rng.randint(limit // 2, limit)
        # Rounding errors grow with the exponent, so a huge one gets a small result.
        result = rng.uniform(0.05, 2) if n > 10**5 else 10 ** rng.uniform(-1.9, min(3.9, 1.9 * n))
        n *= rng.choice([-1, 1])
        x = round(result ** (1 / n), 5 if abs(n) < 3000 else 13)
        return json.dumps([x * rng.choice([-1, 1]), n])
