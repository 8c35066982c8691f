# Renames a random string, and often spoils the result in one place.
import json
import random

PRINTABLE = [chr(code) for code in range(32, 127)]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed == 0:
            # The two candidates for the last character lie 256 places apart.
            start = "p" + "-" * 255 + "q"
            return json.dumps([start + "p", start + "q"])
        if size == 100:
            pool, kinds = PRINTABLE, len(PRINTABLE)
            n = {1: 50000, 2: 20000, 3: 20000}.get(seed, 400)
        else:
            pool = rng.choice([list("abcd"), list("abcd"), PRINTABLE])
            kinds, n = rng.randint(2, 4), 3 + size
        old, new = rng.sample(pool, kinds), rng.sample(pool, kinds)
        if seed % 7 == 1:
            new[0] = new[1]
        picks = rng.choices(range(kinds), k=n)
        s, t = [old[pick] for pick in picks], [new[pick] for pick in picks]
        if seed % 7 == 3:
            t[-1] = rng.choice(pool)
        elif seed % 7 in (4, 5):
            i, j = rng.sample(range(n), 2)
            t[i], t[j] = t[j], t[i]
        return json.dumps(rng.sample(["".join(s), "".join(t)], 2))
