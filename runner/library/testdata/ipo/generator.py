# Makes inputs on which the projects keep unlocking, so that nearly every turn is used.
import json
import random
from itertools import accumulate


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(2, 6 * size * size)
        shape = seed % 4
        if shape == 0:  # The greatest answer.
            n = max(2, 10 * size * size)
            return json.dumps([n, 10**9, [10000] * n, [0] * n])
        if shape == 1:  # Each project unlocks just the next, and the richest stay locked longest.
            profits = sorted(rng.randint(1, 10000) for _ in range(n))
            projects = list(zip(profits, accumulate([0, *profits])))
        elif shape == 2:  # Many are affordable at a time, and some never.
            projects = [(rng.randint(0, 10000), rng.randint(0, 7000 * n)) for _ in range(n)]
        else:  # Nearly all are affordable from the start.
            projects = [(rng.randint(0, 10000), rng.randint(0, 1000)) for _ in range(n - 1)]
            projects.append((10000, 10**9))
        rng.shuffle(projects)
        w = [0, 100 * n, 500][shape - 1]
        return json.dumps([n - n // 8, w, *zip(*projects)])
