# Makes long arrays with an even sum that have no split, or few, although most are full of subsets.
import json
import random


class Generator:
    def generate(self, seed: int, size: int) -> str:
        rng = random.Random(seed)
        n = max(4, min(200, 4 * size))
        shape = seed % 5
        if shape == 0:  # Two values just off the rest, which cannot make up for each other.
            nums = [98] * (n - 2) + [95, 91]
        elif shape == 1:  # Even values whose half sum is odd.
            nums = [2 * rng.randint(1, 50) for _ in range(n - 1)]
            nums.append(2 if sum(nums) % 4 == 0 else 4)
        elif shape == 2:  # An odd number of values that are all nearly equal.
            nums = [100 - 2 * (rng.random() < 0.08) for _ in range(n - 1)]
        else:  # Multiples of five and two others, so the remainders decide.
            nums = [5 * rng.randint(1, 20) for _ in range(n - 2)] + [rng.randint(1, 9)]
            last = nums[-1] if shape == 3 else rng.randint(1, 9)
            nums.append(last + 5 * ((sum(nums) + last) % 2))
        if shape:
            rng.shuffle(nums)
        return json.dumps([nums])
