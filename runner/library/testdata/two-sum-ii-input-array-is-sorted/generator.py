# Picks a sum that only one pair has or, in a long array, plants one among numbers with no partner.
import json
import random
from collections import Counter
from itertools import combinations


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        while size <= 10:
            bound = rng.choice([5, 12, 500])
            numbers = sorted(rng.choices(range(-bound, bound + 1), k=2 + size))
            sums = Counter(x + y for x, y in combinations(numbers, 2))
            if targets := [total for total, pairs in sums.items() if pairs == 1]:
                return json.dumps([numbers, rng.choice(targets)])
        if seed % 4 == 0:  # The pair comes last.
            pair, pool = [rng.randint(300, 500)] * 2, list(range(-1000, 300))
        elif seed % 4 == 1:  # It comes first.
            pair, pool = [-480, -470], list(range(-469, 1001))
        elif seed % 4 == 2:  # It lies amid even numbers, and its sum is odd.
            pair, pool = [6, 11], [x for x in range(-1000, 1001, 2) if x != 6]
        else:  # It follows one long run.
            pair, pool = [8, 9], [-7]
        return json.dumps([sorted(pair + rng.choices(pool, k=300 * size - 2)), sum(pair)])
