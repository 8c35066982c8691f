# Draws the note from the magazine; odd seeds then ask for one copy too many.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = 2 + (50 * size if seed < 4 else rng.randint(0, 3 * size))
        magazine = rng.choices(ascii_lowercase[: rng.choice([2, 26, 26])], k=n)
        note = rng.sample(magazine, rng.choice([n, n - 1, n // 2]))
        if seed % 2:
            letter = note.pop()
            note += letter * (magazine.count(letter) - note.count(letter) + 1)
            rng.shuffle(note)
        return json.dumps(["".join(note), "".join(magazine)])
