# Six long arrays, then shorter ones whose last index is barely in or out of reach.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        if seed < 6:
            n = max(3, 100 * size)
            shapes = [
                [*range(n - 3, -1, -1), 0, 0],
                [1] * n,
                [2] * (n - 3) + [0, 0, 1],
                [n - 1] + [0] * (n - 1),
                [rng.randint(1, 100) for _ in range(n)],
                [*range(n // 5, 1, -1), 2, 0, 0],
            ]
            return json.dumps([shapes[seed]])
        n = rng.randint(15, 80)
        nums = [rng.choice([0, 0, rng.randint(1, 6)]) for _ in range(n)]
        position = 0
        while position < n:
            nums[position] = rng.randint(1, 8)
            position += rng.randint(1, nums[position])
        if seed % 2:
            wall = rng.randrange(n // 2, n - 1)
            for i in range(wall + 1):
                nums[i] = min(nums[i], wall - i)
        return json.dumps([nums])
