# Balanced strings with stars put in, many of them spoilt, and long runs of stars.
import json
import random

RUNS = ["*" * 100, "*" * 50 + ")" * 50, "(" * 50 + "*" * 50, "*" * 97 + "(()", "*" * 49 + ")" * 51]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < len(RUNS):
            return json.dumps([RUNS[seed]])
        text: list[str] = []
        for _ in range(rng.randint(8, 49) if size == 100 else rng.randint(3, 5)):
            start = rng.randint(0, len(text))
            text.insert(start, "(")
            text.insert(rng.randint(start + 1, len(text)), ")")
        stars = rng.choice([0.05, 0.15, 0.3])
        text = ["*" if rng.random() < stars else character for character in text]
        if seed % 3:  # Keeps the counts, but moves a tail to the front.
            cut = rng.randrange(len(text))
            text = text[cut:] + text[:cut]
        if seed % 2:
            text.insert(rng.randint(0, len(text)), rng.choice("()*"))
        return json.dumps(["".join(text)])
