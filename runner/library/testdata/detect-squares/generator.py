# Calls on a lattice, where squares are common, or many copies of three corners.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if size == 100 and seed == 3:
            calls = [("add", corner) for corner in ([0, 0], [0, 9], [9, 0]) * 200]
            calls.append(("count", [9, 9]))
        else:
            side = rng.choice([2, 3, 3, 4]) if size <= 10 else [25, 15, 100, 7][min(seed, 3)]
            count = 19 + 2 * size if size <= 10 else 2999 if seed < 3 else 200
            step = rng.choice([1, rng.randint(1, 1000 // side), 1000 // (side - 1)])
            room = 1000 - step * (side - 1)
            origin = [rng.choice([0, room, rng.randint(0, room)]) for _ in range(2)]
            calls = [
                (
                    rng.choice(["add", "add", "count"]),
                    [start + step * rng.randrange(side) for start in origin],
                )
                for _ in range(count)
            ]
        names = ["DetectSquares", *(name for name, _ in calls)]
        return json.dumps([names, [[], *([point] for _, point in calls)]])
