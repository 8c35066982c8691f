# Mostly short intervals, so that many can stay; the first two large cases have full length.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 2 + size if size < 100 else 100_000 if seed < 2 else rng.randint(15, 150)
        reach = min(n, 50_000)
        longest = rng.choice([3, 8, 20])
        starts = [rng.randrange(-reach, reach) for _ in range(n)]
        if size == 100 and seed == 1:
            starts, longest = list(range(reach - 1, -reach - 1, -1)), 1
        return json.dumps(
            [[[start, min(reach, start + rng.randint(1, longest))] for start in starts]]
        )
