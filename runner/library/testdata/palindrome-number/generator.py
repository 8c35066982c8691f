# Palindromes of every length, often with zeros, and some with one digit changed.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        length = 2 + seed % 9
        alphabet = rng.choice(["01", "012", "0123456789"])
        half = [rng.choice(alphabet) for _ in range((length + 1) // 2)]
        half[0] = "1" if length == 10 else rng.choice("123456789")
        digits = half + half[: length // 2][::-1]
        if rng.random() < 0.5:
            digits[rng.randrange(1, length)] = rng.choice("0123456789")
        return json.dumps([int("".join(digits)) * (-1 if rng.random() < 0.05 else 1)])
