# Points on one, two or three lines.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 3 * size if size > 10 else 2 + size
        step = rng.choice([3, 9000 // count])
        points = set()
        lines = [
            (
                rng.randint(-50, 50),
                rng.randint(-50, 50),
                rng.randint(-step, step),
                rng.randint(1, step),
            )
            for _ in range(1 + seed % 3)
        ]
        for t in rng.sample(range(-count, count), count):
            x, y, dx, dy = rng.choice(lines)
            points.add((x + t * dx, y + t * dy))
        return json.dumps([rng.sample(sorted(points), len(points))])
