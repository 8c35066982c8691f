# Islands with long or many ways down, small enough for a search from every cell to pass.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        shape = seed % 7
        rows, columns = [(24, 26), (30, 28), (26, 26), (25, 30), (50, 60), (200, 3), (3, 200)][
            shape
        ]

        def height(r: int, c: int) -> int:
            if shape == 0:  # A plateau within a rim.
                return 7 if 0 < r < rows - 1 and 0 < c < columns - 1 else 8
            if shape == 1:  # A winding slope.
                return r * columns + (c if r % 2 else columns - 1 - c)
            if shape == 2:  # A bowl.
                return abs(r - rows // 2) + abs(c - columns // 2)
            return rng.randint(0, 2 if shape == 3 else 10**5)

        return json.dumps([[[height(r, c) for c in range(columns)] for r in range(rows)]])
