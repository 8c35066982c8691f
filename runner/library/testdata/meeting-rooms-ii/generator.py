# Scatters meetings that are short beside the whole day.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size < 100:
            n, day = 2 + size, rng.choice([15, 30, 1000])
            longest = day // 3
        elif seed < 4:
            n, day, longest = [
                (10**4, 10**6, 100),
                (10**4, 10**6, 2000),
                (10**4, 1000, 40),
                (1200, 3000, 3000),
            ][seed]
        else:
            n, day, longest = rng.randint(15, 100), 200, rng.choice([10, 40, 100])
        intervals = []
        for _ in range(n):
            length = rng.randint(1, longest)
            start = rng.randint(0, day - length)
            intervals.append([start, start + length])
        return json.dumps([intervals])
