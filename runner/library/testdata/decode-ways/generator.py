# Joins valid codes, and stops before the count for any part of the string could overflow an int.
import json
import random


def bound(s: str) -> int:
    """Counts the decodings as if a lone zero were a code too."""
    before, ways = 1, 1
    for i in range(1, len(s)):
        before, ways = ways, ways + before * (10 <= int(s[i - 1 : i + 1]) <= 26)
    return ways


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        length = max(1, min(100, 4 * size))
        s = ""
        while len(s) < length:
            longer = s + str(rng.choice([10, 20, rng.randint(3, 9), *rng.sample(range(1, 27), 4)]))
            if len(longer) > 100 or bound(longer) >= 2**31:
                break
            s = longer
        return json.dumps([s])
