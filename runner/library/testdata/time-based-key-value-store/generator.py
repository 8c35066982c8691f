# One long history that is read near its end, many short ones, or a few that are read anywhere.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        shapes = [(450, 1, 20), (50, 2000, 20), (15, 1, 3000)]
        rounds, keys, reach = shapes[seed] if seed < 3 else (1, rng.randint(1, 8), 60)
        names = ["TimeMap"]
        arguments: list[list[object]] = [[]]
        time = 0
        for _ in range(1 + rounds * size):
            time += rng.randint(1, 3)
            key = f"k{rng.randrange(keys)}"
            names += ["set", "get"]
            arguments.append([key, f"{rng.getrandbits(20):x}", time])
            arguments.append([key, rng.randint(max(1, time - reach), time + 2)])
        return json.dumps([names, arguments])
