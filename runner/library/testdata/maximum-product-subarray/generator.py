# Puts a zero, or else a 1 or -1, wherever another factor would make a product too large.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 1 + size if size <= 10 else 2 * size * size
        share = [0.0005, 1, 0.05][seed % 3] if size > 10 else 1
        nums, product = [], 1
        for _ in range(count):
            x = rng.randint(2, 10) if rng.random() < share else 1
            if product * x >= 2**31:
                x = 0 if seed % 3 else 1
            product = product * x or 1
            nums.append(x * rng.choice([-1, 1]))
        return json.dumps([nums])
