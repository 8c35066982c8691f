# Searches for stored words with dots put in, and often with a letter changed, added or cut off.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100:
            letters = ascii_lowercase
            calls, shortest, longest = [(10000, 16, 25), (10000, 1, 25), (2000, 2, 4)][seed % 3]
        else:
            letters = rng.choice(["az", "abc", "amnz"])
            calls, shortest, longest = 8 + 3 * size, 1, rng.randint(2, 5)
        names, arguments = ["WordDictionary"], [list[str]()]
        stored: list[list[str]] = []
        for call in range(calls):
            if not stored or rng.random() < (0.8 if call < calls // 2 else 0.15):
                word = rng.choices(letters, k=rng.randint(shortest, longest))
                stored.append(word)
                names.append("addWord")
            else:
                word = rng.choice(stored)
                other = rng.choice(letters)
                word = rng.choice([word, [*word[:-1], other], [*word, other], word[:-1] or word])[
                    :25
                ]
                for _ in range(rng.randint(0, 2)):
                    word[rng.randrange(len(word))] = "."
                names.append("search")
            arguments.append(["".join(word)])
        return json.dumps([names, arguments])
