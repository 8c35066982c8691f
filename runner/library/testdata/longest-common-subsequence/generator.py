# Two random texts over one alphabet; the first three cases have full length.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        letters = ascii_lowercase[: [26, 2, 1][seed] if seed < 3 else rng.choice([2, 4, 10, 26])]
        lengths = [max(1, 10 * size) if seed < 3 else rng.randint(10, 10 + size) for _ in range(2)]
        return json.dumps(["".join(rng.choices(letters, k=length)) for length in lengths])
