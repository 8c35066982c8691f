# Deals whole groups, which often overlap, and may then shift a card or two by one.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(40, 10000 >> seed // 2) if size > 10 else 4 + size * 4 // 5
        group = rng.choice([2, 3, 4, 5, n // 10, n // 2] if size > 10 else [2, 3, 4])
        base = rng.choice([1, 1, 10**9 - 4 * n])
        spread = rng.choice([3, n // 2, 2 * n])
        starts = [base + rng.randrange(spread) for _ in range(n // group)]
        hand = [start + i for start in starts for i in range(group)]
        rng.shuffle(hand)
        shifts: list[list[int]] = [[], [], [], [1], [-1], [1, -1]]
        for i, shift in enumerate(rng.choice(shifts)):
            hand[i] += shift
        return json.dumps([hand, group])
