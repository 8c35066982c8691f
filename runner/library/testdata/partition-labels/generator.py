# Draws letters from a window that slides over a shuffled alphabet, so that there are cuts.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        length = 4 + size if size < 100 else rng.choice([30, 60, 150, 500])
        letters = rng.sample(ascii_lowercase, 26)
        width = rng.randint(2, 4)
        text, start = "", 0
        for _ in range(length):
            text += rng.choice(letters[start : start + width])
            if rng.random() < min(0.4, 12 / length):
                start = min(start + rng.randint(1, width), 25)
        return json.dumps([text])
