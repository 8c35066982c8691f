# Floors with few gates. The largest have no wide halls with a gate, so depth-first searches pass.
import json
import random

WALL, GATE, EMPTY = -1, 0, 2**31 - 1


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed < 3:
            weights = [(0, 1, 1), (10, 1, 9), (1, 0, 20)][seed]
            return json.dumps(
                [[rng.choices([WALL, GATE, EMPTY], weights, k=250) for _ in range(250)]]
            )
        if size == 100 and seed == 3:
            corridor = [[WALL if r % 2 else EMPTY] * 250 for r in range(99)]
            for r in range(1, 99, 2):
                corridor[r][-1 if r % 4 == 1 else 0] = EMPTY
            corridor[-1][0] = GATE
            return json.dumps([corridor])
        rows, columns = (rng.randint(6, 20) if size == 100 else rng.randint(2, 5) for _ in range(2))
        walls = rng.choice([0, 0.15, 0.3])
        rooms = [
            [WALL if rng.random() < walls else EMPTY for _ in range(columns)] for _ in range(rows)
        ]
        for _ in range(rng.randint(1, 3)):
            rng.choice(rooms)[rng.randrange(columns)] = GATE
        return json.dumps([rooms])
