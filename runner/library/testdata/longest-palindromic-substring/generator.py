# Strings with long palindromes, and with long near misses.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 1 + size * 499 // 100
        half = "".join(rng.choices("abc", k=n))
        shapes = [
            half + half[::-1],
            "a" * (n - 1) + "bc" + "a" * (n - 1),
            "ab" * n,
            "a" * (2 * n - 1) + "b",
            half + half[-2::-1],
            "".join(letter * (n // 13 + 1) for letter in "abcdefghijklmlkjihgfedcba"),
            "".join(rng.choices("01", k=2 * n)),
        ]
        return json.dumps([shapes[seed % len(shapes)]])
