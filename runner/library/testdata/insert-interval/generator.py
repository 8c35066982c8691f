# Short intervals with short gaps, so that the new one often starts or ends on a boundary.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        intervals = []
        end = -1
        step = rng.choice([2, 3, 5])
        for _ in range(size * size if size > 10 else size):
            start = end + rng.randint(1, step)
            end = start + rng.randrange(step)
            intervals.append([start, end])
        top = min(end + 4, 100_000)
        low, high = sorted(rng.randint(0, top) for _ in range(2))
        shapes = [
            [low, high],
            [low, min(low + rng.randrange(5), top)],
            [0, high],
            [low, top],
            [low, high],
        ]
        return json.dumps([intervals, shapes[seed % len(shapes)]])
