# Makes wide intervals that each cover most queries, or short ones that miss most.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if seed % 2:
            n = max(1, 7 * size * size)
            lefts = [rng.randint(1, 10**7 - 100) for _ in range(n)]
            intervals = [[left, left + rng.randint(0, 100)] for left in lefts]
        else:
            n = max(1, 10 * size * size)
            intervals = [
                [rng.randint(1, 4 * 10**6), rng.randint(6 * 10**6, 10**7)] for _ in range(n)
            ]
        return json.dumps([intervals, [rng.randint(1, 10**7) for _ in range(n)]])
