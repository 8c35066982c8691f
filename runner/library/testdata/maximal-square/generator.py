# Ones with scattered zeros. At full size, seeds below 5 give the largest grids.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        zeros = rng.choice([0.05, 0.1, 0.2, 0.3])
        if size <= 10:
            rows, columns = rng.randint(2, 5), rng.randint(2, 5)
        elif seed < 5:
            shapes = [
                (200, 200, 0.0),
                (300, 300, 0.002),
                (300, 300, 0.3),
                (1, 300, 0.5),
                (300, 2, 0.2),
            ]
            rows, columns, zeros = shapes[seed]
        else:
            rows, columns = rng.randint(6, 20), rng.randint(6, 20)
        return json.dumps([[rng.choices("01", [zeros, 1 - zeros], k=columns) for _ in range(rows)]])
