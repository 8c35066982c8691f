# Words sorted by a random alphabet; for every third seed, two of them are then swapped.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size <= 10:
            letters, count, longest = rng.randint(2, 6), 2 + size, 4
        else:
            letters, count = rng.choice([6, 12, 26, 26]), rng.choice([size // 4, size])
            longest = rng.choice([3, 8, size])
        alphabet = rng.sample(ascii_lowercase, letters)
        words = [""]
        for _ in range(count):
            stem = rng.choice(words)[: rng.randrange(longest)] if rng.random() < 0.6 else ""
            words.append(
                stem + "".join(rng.choices(alphabet, k=rng.randint(1, longest - len(stem))))
            )
        words = sorted(words[1:], key=lambda word: [alphabet.index(letter) for letter in word])
        if seed % 3 == 2:
            i = rng.randrange(count - 1)
            j = rng.randint(i + 1, min(i + 3, count - 1))
            words[i], words[j] = words[j], words[i]
        return json.dumps([words])
