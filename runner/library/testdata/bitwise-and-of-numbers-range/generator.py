# Ends that share their high bits, so that the answer is seldom 0.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 2:
            return json.dumps([[3 << 29, 2**31 - 1], [1 << 29, 2**31 - 2]][seed])
        changing = 29 - seed % 18 if size == 100 else size + 1
        prefix = rng.getrandbits(rng.randint(1, 31 - changing)) << changing
        return json.dumps(sorted(prefix | rng.getrandbits(changing) for _ in range(2)))
