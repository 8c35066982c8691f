# Shuffled schedules without overlaps, in half of which one meeting runs over.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        count = 2 + size if size <= 10 else 2000 if seed < 4 else rng.randint(15, 100)
        step = rng.choice([3, 10, 400000 // count])
        meetings, time = [], 0
        for _ in range(count):
            start = time + rng.choice([0, rng.randint(1, step)])
            time = start + rng.randint(1, step)
            meetings.append([start, time])
        if seed % 2:
            i = rng.randrange(count - 1)
            meetings[i][1] = meetings[i + 1][0] + rng.choice([1, rng.randint(1, step)])
        rng.shuffle(meetings)
        return json.dumps([meetings])
