# Makes a winding path, a chequerboard, or random land that is dense enough to form tangled islands.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        side = max(1, 3 * size)
        rows, columns = (rng.randint(side - side // 4, side) for _ in range(2))

        def is_land(r: int, c: int) -> bool:
            if seed % 8 == 0:
                return r % 2 == 0 or c == (columns - 1 if r % 4 == 1 else 0)
            if seed % 8 == 1:
                return (r + c) % 2 == 0
            return rng.random() < 0.62

        return json.dumps([[["01"[is_land(r, c)] for c in range(columns)] for r in range(rows)]])
