# A string and a shuffle of it, in which half of the time something has changed.
import json
import random
from string import ascii_lowercase


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed == 4:
            return json.dumps(["a" * 256 + "b", "c" * 256 + "b"])  # Fools counters of one byte.
        if size == 100 and seed == 5:
            return json.dumps(["m" * 49999 + "z", "z" + "m" * 49999])
        longest = size == 100 and seed < 4
        length = 50000 if longest else rng.randint(2 + size // 2, 2 + size)
        letters = ascii_lowercase if longest else rng.choice(["az", "abcd", ascii_lowercase])
        s = rng.choices(letters, k=length)
        t = rng.sample(s, length)
        if seed % 8 in (1, 3, 5):
            t[-1] = rng.choice(letters.replace(t[-1], ""))
        elif seed % 8 == 7:
            t.pop()
        return json.dumps(rng.sample(["".join(s), "".join(t)], 2))
