# Plants a shuffled s1 in s2, intact or with one letter changed or inserted.
import json
import random
from string import ascii_lowercase

# Sorting every window must stay fast enough, so long texts have either few windows or short ones.
LARGE_LENGTHS = [(9990, 9999), (20, 9999), (800, 4000), (300, 600), (15, 60), (30, 100)]


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        m = 2 + size // 3
        m, n = LARGE_LENGTHS[seed % 6] if size > 10 else (m, m + rng.randrange(7))
        letters = rng.choice(["abcz", ascii_lowercase])
        s1 = rng.choices(letters, k=m)
        window = rng.sample(s1, m)
        change = rng.randrange(4)
        if change == 0:
            window.insert(rng.randrange(1, m), rng.choice(letters))
        elif change < 3:
            window[rng.randrange(m)] = rng.choice(letters if change == 1 else s1)
        rest = rng.choices(letters, k=n - m)
        place = rng.choice([0, len(rest), rng.randint(0, len(rest))])
        return json.dumps(["".join(s1), "".join(rest[:place] + window + rest[place:])])
