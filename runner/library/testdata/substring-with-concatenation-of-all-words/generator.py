# Strings together shuffles of the words, single words and stray letters.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size < 100:
            count, width, length = rng.randint(1, 4), rng.randint(1, 3), 4 + size
            letters = rng.choice(["ab", "ab", "abc"])
        elif seed == 0:
            return json.dumps(["q" * 10**4, ["q"] * 5000])
        elif seed == 1:
            return json.dumps(["uv" * 5000, ["uv", "vu"] * 80])
        elif seed == 2:
            return json.dumps(["q" * 4999, ["q"] * 5000])
        elif seed < 6:
            count, width, length = rng.randint(100, 200), 10 * (seed - 2), 10**4
            letters = ascii_lowercase
        else:
            count, width, length = rng.randint(4, 20), rng.randint(1, 5), 300
            letters = "abc"
        words = ["".join(rng.choices(letters, k=width)) for _ in range(count)]
        text = ""
        while len(text) < length:
            shuffle = "".join(rng.sample(words, count))
            text += rng.choice([shuffle, shuffle, rng.choice(words), rng.choice(letters)])
        return json.dumps([text[:length], words])
