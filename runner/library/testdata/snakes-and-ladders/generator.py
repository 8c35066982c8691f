# Boards with few or many jumps, which lead anywhere, nearby or mostly back.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 3 + min(size, 2) if size <= 10 else rng.choice([6, 7, 8, 9, 10, 13, max(size // 5, 6)])
        last = n * n
        share = rng.choice([0.05, 0.2, 0.5, 0.7, 0.9])
        jumps = [-1] * last
        for i in range(1, last - 1):
            if rng.random() < share:
                low, high = [(1, last), (i - 8, i + 8), (1, i + 4)][seed % 3]
                jumps[i] = rng.randint(max(low, 1), min(high, last))
        rows = [jumps[r * n : (r + 1) * n][:: -1 if r % 2 else 1] for r in range(n)]
        return json.dumps([rows[::-1]])
