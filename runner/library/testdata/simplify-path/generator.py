# Paths of names, dots and names that look like dots.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        names = [
            "a",
            "b",
            "ab",
            "Zq",
            "x_9",
            "_",
            "42",
            "...",
            "....",
            ".a",
            "..b",
            "a.",
            "b..",
            "a.b",
        ]
        up = rng.choice([0.1, 0.25, 0.4])
        path = ""
        for _ in range(1 + size * rng.randint(1, 1 + size // 10)):
            part = ".." if rng.random() < up else rng.choice(["", ".", *rng.sample(names, 4)])
            path += "/" + part
        return json.dumps([path[:3000]])
