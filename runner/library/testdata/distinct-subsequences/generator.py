# Long strings with vast numbers of partial matches, but answers below 10^9.
import json
import random
import string


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(10 * size, 10)
        text = "".join(rng.choices(string.ascii_lowercase, k=n))
        mixed = "".join(rng.choices(string.ascii_letters, k=n))
        shapes = [
            ("a" * n, "a" * (n // 10) + "b" + "a" * (n // 10)),
            ("a" * n, "a" * n),
            ("a" * n, "a" * 3),
            ("a" * n, "a" * (n - 3)),
            (text, "".join(rng.sample(string.ascii_lowercase, 8))),
            (mixed, "".join(letter for letter in mixed if rng.random() < 0.85)),
            (text, "".join(rng.choices(string.ascii_lowercase, k=n // 12 + 1))),
            ("a" * 32, "a" * 16),
        ]
        return json.dumps(shapes[seed % len(shapes)])
