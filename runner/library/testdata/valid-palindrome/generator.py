# A palindrome in mixed case among punctuation, with one character changed for odd seeds.
import json
import random
from string import ascii_lowercase, digits, punctuation


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        # Longer texts would fail solutions that build a string by copying, which the site accepts.
        pairs = (size + 1) // 2 if size <= 10 else 280 * size
        alphabet = rng.choice([ascii_lowercase + digits, "az09", "pqy019"])
        half = rng.choices(alphabet, k=pairs)
        text = half + rng.choices(alphabet, k=rng.randint(0, 1)) + half[::-1]
        if seed % 2 and half:
            i = rng.randrange(pairs)
            text[i] = rng.choice(alphabet.replace(text[i], ""))
        text = [c.upper() if rng.random() < 0.5 else c for c in text]
        noise = rng.choices(punctuation + "    ", k=rng.randint(1, 1 + pairs))
        for mark in noise:
            if text:
                text[rng.randrange(len(text))] += mark
        return json.dumps(["".join(noise[: rng.randint(0 if text else 1, 2)] + text)])
