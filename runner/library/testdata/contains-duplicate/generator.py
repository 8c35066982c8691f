# Distinct values, four times at full length; odd seeds repeat exactly one.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(2, 1000 * size if seed < 4 else rng.randint(0, 2 * size))
        reach = n if seed % 4 >= 2 else 10**9
        nums = rng.sample(range(-reach, reach + 1), n)
        if seed in (2, 3):
            nums.sort()
        if seed % 2:
            source, copy = (n - 2, n - 1) if seed == 3 else rng.sample(range(n), 2)
            nums[copy] = nums[source]
        return json.dumps([nums])
