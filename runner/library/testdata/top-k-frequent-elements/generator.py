# Draws the counts, and puts k where they fall. At full size, seeds below 4 give the longest arrays.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size <= 10:
            kinds, most = 1 + size // 3, 3
        elif seed < 4:
            kinds, most = [(2 * size, 500), (30 * size, 3), (2, 500 * size), (10 * size, 20)][seed]
        else:
            kinds, most = rng.randint(5, 30), rng.randint(2, 15)
        counts = sorted((rng.randint(1, most) for _ in range(kinds)), reverse=True)
        values = rng.sample(range(-10_000, 10_001), kinds)
        nums = [value for value, count in zip(values, counts) for _ in range(count)]
        rng.shuffle(nums)
        falls = [k for k in range(1, kinds) if counts[k - 1] > counts[k]]
        return json.dumps([nums, rng.choice(falls or [kinds])])
