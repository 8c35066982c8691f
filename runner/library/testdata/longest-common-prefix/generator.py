# Copies of one word, of which a few are cut short, changed or shifted.
import json
import random
import string


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        letters = rng.choice(["ab", "abc", string.ascii_lowercase])
        stem = "".join(rng.choices(letters, k=max(2 * size, rng.randint(2, 9))))
        words = [stem] * max(2 * size, rng.randint(2, 5))
        for _ in range(rng.randint(1, 3)):
            i = rng.randrange(len(stem))
            other = rng.choice(letters)
            variants = [stem[:i], stem[:i] + other + stem[i + 1 :], (stem[:i] + other + stem)[:200]]
            words[rng.randrange(len(words))] = rng.choice(variants)
        return json.dumps([words])
