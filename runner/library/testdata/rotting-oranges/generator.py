# Mostly fresh oranges, with some gaps and a few rotten ones.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        low, high = (2, 5) if size < 100 else (10, 10) if seed < 10 else (6, 10)
        rows, columns = rng.randint(low, high), rng.randint(low, high)
        gaps = 0 if seed == 1 else rng.choice([0.1, 0.2, 0.3])
        grid = [[int(rng.random() >= gaps) for _ in range(columns)] for _ in range(rows)]
        if size == 100 and seed == 0:
            # One long snake.
            grid = [
                [int(r % 2 == 0 or c == (9 if r % 4 == 1 else 0)) for c in range(10)]
                for r in range(10)
            ]
        if seed < 2:
            grid[0][0] = 2
        else:
            for _ in range(rng.randint(1, 3)):
                grid[rng.randrange(rows)][rng.randrange(columns)] = 2
        return json.dumps([grid])
