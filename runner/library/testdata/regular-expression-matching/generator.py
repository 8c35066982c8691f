# Spells out a random pattern, and often spoils one letter of the text.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed == 0:
            return json.dumps(["e" * 20, "e*" * 9 + "f"])
        if size == 100 and seed == 1:
            return json.dumps(["k" * 19 + "m", "k*" * 10])
        letters = rng.choice(["ab", "abc", "xyz"])
        limit = 20 if size == 100 else min(20, 3 + size)
        text: list[str] = []
        pattern = ""
        while len(pattern) < limit - 1:
            item = rng.choice(letters * 2 + ".")
            starred = rng.random() < 0.5
            pattern += item + "*" * starred
            copies = rng.choice([0, 0, 1, 2, 3]) if starred else 1
            text += rng.choices(letters if item == "." else item, k=copies)
        for _ in range(rng.choice([0, 1, 2, 3])):
            at = rng.randint(0, len(text))
            text[at : at + rng.randint(0, 1)] = rng.choices(letters, k=rng.randint(0, 1))
        return json.dumps(["".join(text[:limit]) or letters[0], pattern])
